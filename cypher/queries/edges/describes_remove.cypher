// Rows are [attribute, type].
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $rows AS row
MATCH (a:Attribute {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL (a, t) {
  MATCH (a)-[r:DESCRIBES]->(t)
  FOREACH (_ IN CASE WHEN any(name IN keys(r) WHERE NOT name IN ['support']) THEN [1] END |
    CREATE (a)-[former:FORMER_DESCRIBES]->(t)
    SET former = r {.*, support: null})
  DELETE r
}
