// Rows are [entity, the aliases that it keeps]. Takes off its facts and its other aliases.
// The label is tested with labels(), or the planner may scan all aliases for each row.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]})
CALL (e) {
  MATCH (e)-[fact:HAS_VALUE]->() WHERE fact.ring + '' IS NOT NULL
  DELETE fact
}
CALL (e, row) {
  MATCH (e)<-[:ALIAS_OF]-(alias)
  WHERE 'Alias' IN labels(alias) AND alias.kg_id IS NOT NULL AND alias.target IS NULL
    AND NOT alias.kg_id IN row[1]
  DETACH DELETE alias
}
