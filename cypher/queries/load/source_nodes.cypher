// The pages and redirects that came from $source.
MATCH (e:Entity) WHERE e.kg_id IS NOT NULL AND $source IN e.sources
RETURN e.kg_id AS id
UNION ALL
MATCH (alias:Alias {source: $source}) WHERE alias.kg_id IS NOT NULL
RETURN alias.kg_id AS id
