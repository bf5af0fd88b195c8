// Rows are [value, entity].
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $rows AS row
MATCH (v:Value {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
CALL (v, e) {
  MATCH (v)-[r:REFERS_TO]->(e)
  FOREACH (_ IN CASE WHEN any(name IN keys(r) WHERE NOT name IN ['source']) THEN [1] END |
    CREATE (v)-[former:FORMER_REFERS_TO]->(e)
    SET former = r {.*, source: null})
  DELETE r
}
