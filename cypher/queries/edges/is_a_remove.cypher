// Delete the IS_A edge of each [entity, type] pair, whatever its source.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]})-[edge:IS_A]->(t:Type) WHERE t.kg_id = row[1]
DELETE edge
