// Take the facts and aliases off changed pages. Their other edges stay.
// The label is tested with labels(), or the planner may scan all aliases for each row.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: id})
CALL {
  WITH e
  MATCH (e)-[fact:HAS_VALUE]->() WHERE fact.position IS NOT NULL
  DELETE fact
}
CALL {
  WITH e
  MATCH (e)<-[:ALIAS_OF]-(alias)
  WHERE 'Alias' IN labels(alias) AND alias.kg_id IS NOT NULL AND alias.target IS NULL
  DETACH DELETE alias
}
