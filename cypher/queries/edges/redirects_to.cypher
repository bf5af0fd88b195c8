// Redirects whose target is in the graph.
MATCH (alias:Alias)-[r:ALIAS_OF {source: 'redirect'}]->(e:Entity)
WHERE alias.kg_id IS NOT NULL AND e.kg_id IS NOT NULL
RETURN alias.kg_id, e.kg_id, r.source
