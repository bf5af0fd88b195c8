// Every IS_A edge between kg's own nodes.
MATCH (e:Entity)-[edge:IS_A]->(t:Type) WHERE e.kg_id IS NOT NULL AND t.kg_id IS NOT NULL
RETURN e.title AS entity, t.name AS type, edge.confidence AS confidence, edge.source AS source,
  edge.candidate AS candidate, e.kg_id AS entity_id, t.kg_id AS type_id
ORDER BY entity, entity_id, confidence DESC, type
