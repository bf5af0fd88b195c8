// Rows are [value, entity, source].
UNWIND $rows AS row
MATCH (v:Value {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
MERGE (v)-[r:REFERS_TO]->(e)
SET r.source = row[2]
