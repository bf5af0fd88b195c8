// Free the ids of entities that are about to go. See load/remove_set_aside.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: id})
SET e.kg_id = '~' + id
