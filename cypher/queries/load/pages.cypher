// Entities with their facts and aliases. Runs after load/clear_pages and load/values.
UNWIND $rows AS row
MERGE (e:Entity {kg_id: row.id})
SET e += row.properties
FOREACH (properties IN row.aliases |
  MERGE (alias:Alias {kg_id: properties.kg_id})
  SET alias += properties
  MERGE (alias)-[:ALIAS_OF]->(e))
WITH e, row
UNWIND row.facts AS fact
MATCH (v:Value {kg_id: fact[0]})
CREATE (e)-[:HAS_VALUE {
  ring: fact[0] + left(row.id, 8), position: fact[1], link: fact[2], seed: fact[3],
  attribute: fact[4], sources: fact[5]
}]->(v)
