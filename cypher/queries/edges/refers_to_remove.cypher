// Rows are [value, entity].
UNWIND $rows AS row
MATCH (v:Value {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
CALL { WITH v, e MATCH (v)-[r:REFERS_TO]->(e) DELETE r }
