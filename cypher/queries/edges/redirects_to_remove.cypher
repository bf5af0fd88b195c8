// Rows are [alias, entity].
UNWIND $rows AS row
MATCH (alias:Alias {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
CALL { WITH alias, e MATCH (alias)-[r:ALIAS_OF]->(e) DELETE r }
