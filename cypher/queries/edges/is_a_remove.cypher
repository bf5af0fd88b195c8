// Delete the IS_A edge of each [entity, type] pair, whatever its source.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL { WITH e, t MATCH (e)-[r:IS_A]->(t) DELETE r }
