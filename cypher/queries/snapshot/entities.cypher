// Each page with its facts. `seeds` are the facts that its seed types were read from.
MATCH (e:Entity) WHERE e.kg_id IS NOT NULL
RETURN e.kg_id AS id, e.title AS title, e.name AS name, coalesce(e.abstract, '') AS abstract,
  coalesce(e.tags, []) AS tags,
  [(e)-[fact:HAS_VALUE]->(v) WHERE fact.position IS NOT NULL | v.kg_id] AS values,
  [(e)-[fact:HAS_VALUE]->(v) WHERE fact.seed | v.kg_id] AS seeds
ORDER BY id
