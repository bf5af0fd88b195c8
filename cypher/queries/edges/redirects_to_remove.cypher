// Rows are [alias, entity].
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $rows AS row
MATCH (alias:Alias {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
CALL (alias, e) {
  MATCH (alias)-[r:ALIAS_OF]->(e)
  FOREACH (_ IN CASE WHEN any(name IN keys(r) WHERE NOT name IN ['source']) THEN [1] END |
    CREATE (alias)-[former:FORMER_ALIAS_OF]->(e)
    SET former = r {.*, source: null})
  DELETE r
}
