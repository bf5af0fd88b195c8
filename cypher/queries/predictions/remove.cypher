// Rows are [entity, type].
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL (e, t) {
  MATCH (e)-[edge:IS_A {source: 'predicted'}]->(t)
  FOREACH (_ IN CASE WHEN any(name IN keys(edge) WHERE NOT name IN ['source', 'confidence', 'candidate', 'run', 'kg_start', 'kg_end']) THEN [1] END |
    CREATE (e)-[former:FORMER_IS_A]->(t)
    SET former = edge {.*, source: null, confidence: null, candidate: null, run: null, kg_start: null, kg_end: null})
  DELETE edge
}
