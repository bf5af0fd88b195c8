// Rows are [alias, entity, source].
UNWIND $rows AS row
MATCH (alias:Alias {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
MERGE (alias)-[r:ALIAS_OF]->(e)
SET r.source = row[2]
