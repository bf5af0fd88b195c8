// The aliases of $entities, and the $redirects, that have more than the properties $own and one edge.
CALL () {
  UNWIND $entities AS id
  MATCH (:Entity {kg_id: id})<-[:ALIAS_OF]-(alias)
  WHERE 'Alias' IN labels(alias) AND alias.kg_id IS NOT NULL AND alias.target IS NULL
  RETURN alias
  UNION
  UNWIND $redirects AS id
  MATCH (alias:Alias {kg_id: id})
  RETURN alias
}
WITH alias WHERE any(name IN keys(alias) WHERE NOT name IN $own) OR size(labels(alias)) > 1
  OR COUNT { (alias)--() } > 1
RETURN alias.kg_id AS id, alias.name AS name
