// What seed types and references are worked out from.
MATCH (e:Entity) WHERE e.kg_id IS NOT NULL
RETURN e.kg_id AS id, e.title AS title, e.key AS key, e.url AS url, e.source AS source,
  e.digest AS digest, e.tags AS tags, e.seed_types AS seed_types, e.seed_sources AS seed_sources
