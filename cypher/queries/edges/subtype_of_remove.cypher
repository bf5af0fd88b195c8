// Rows are [child, parent].
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $rows AS row
MATCH (child:Type {kg_id: row[0]}), (parent:Type {kg_id: row[1]})
CALL (child, parent) {
  MATCH (child)-[r:SUBTYPE_OF]->(parent)
  FOREACH (_ IN CASE WHEN any(name IN keys(r) WHERE NOT name IN ['source']) THEN [1] END |
    CREATE (child)-[former:FORMER_SUBTYPE_OF]->(parent)
    SET former = r {.*, source: null})
  DELETE r
}
