// Take $source off these pages and redirects. A page that another source also gave stays.
// The label is tested with labels(), or the planner may scan all aliases for each row.
UNWIND $rows AS id
CALL {
  WITH id
  MATCH (redirect:Alias {kg_id: id})
  DETACH DELETE redirect
}
MATCH (e:Entity {kg_id: id})
WITH e, [source IN e.sources WHERE source <> $source] AS others
SET e.sources = others, e.source = head(others)
WITH e, others WHERE size(others) = 0
OPTIONAL MATCH (e)<-[:ALIAS_OF]-(alias)
WHERE 'Alias' IN labels(alias) AND alias.kg_id IS NOT NULL AND alias.target IS NULL
DETACH DELETE alias, e
