// What the graph already holds of the entities $ids.
UNWIND $ids AS id
MATCH (e:Entity {kg_id: id})
RETURN id, e.digest AS digest
