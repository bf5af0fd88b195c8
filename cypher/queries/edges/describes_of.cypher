// As edges/describes, for the [attribute, type] pairs $rows.
UNWIND $rows AS row
MATCH (a:Attribute {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL { WITH a, t MATCH (a)-[r:DESCRIBES]->(t) RETURN r }
RETURN row[0], row[1], r.support
