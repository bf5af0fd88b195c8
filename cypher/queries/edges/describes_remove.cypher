// Rows are [attribute, type].
UNWIND $rows AS row
MATCH (a:Attribute {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL { WITH a, t MATCH (a)-[r:DESCRIBES]->(t) DELETE r }
