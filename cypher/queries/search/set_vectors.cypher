// Rows are [entity, vector or null].
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]})
SET e.embedding = row[1]
