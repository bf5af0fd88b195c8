// The types of the entity $id, with everything above each. An untyped entity gives one empty row.
MATCH (e:Entity {kg_id: $id})
OPTIONAL MATCH (e)-[edge:IS_A]->(t:Type)
RETURN t.name AS type, edge.confidence AS confidence, edge.source AS source,
  COLLECT { MATCH (t)-[:SUBTYPE_OF*]->(above) RETURN DISTINCT above.name AS name ORDER BY name }
    AS supertypes
ORDER BY confidence DESC, type
