// Every source, with how much of the graph came from it.
CALL {
  MATCH (e:Entity) WHERE e.kg_id IS NOT NULL
  UNWIND e.sources AS source
  RETURN source, 1 AS page
  UNION ALL
  MATCH (alias:Alias) WHERE alias.kg_id IS NOT NULL AND alias.source IS NOT NULL
  RETURN alias.source AS source, 0 AS page
}
RETURN source, sum(page) AS pages, sum(1 - page) AS redirects
ORDER BY source
