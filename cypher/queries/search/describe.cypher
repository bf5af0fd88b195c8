// The entities $ids, in that order, with their types.
UNWIND $ids AS id
MATCH (e:Entity {kg_id: id})
RETURN id, e.title AS title,
  COLLECT { MATCH (e)-[edge:IS_A]->(t) RETURN t.name ORDER BY edge.confidence DESC, t.name } AS types,
  coalesce(e.abstract, '') AS abstract
