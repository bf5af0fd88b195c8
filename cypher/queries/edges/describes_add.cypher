// Rows are [attribute, type, support].
UNWIND $rows AS row
MATCH (a:Attribute {kg_id: row[0]}), (t:Type {kg_id: row[1]})
MERGE (a)-[r:DESCRIBES]->(t)
SET r.support = row[2]
