// Ends the transaction that load/set_aside was part of.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: '~' + id})
DETACH DELETE e
