// The abstract, other names and sources of the entity $id.
MATCH (e:Entity {kg_id: $id})
RETURN coalesce(e.abstract, '') AS abstract,
  COLLECT { MATCH (e)<-[:ALIAS_OF]-(alias) RETURN DISTINCT alias.name AS name ORDER BY name } AS aliases,
  coalesce(e.sources, [e.source]) AS sources
