// Delete the IS_A edge of each [entity, type] pair, whatever its source.
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL (e, t) {
  MATCH (e)-[r:IS_A]->(t)
  FOREACH (_ IN CASE WHEN any(name IN keys(r) WHERE NOT name IN ['source', 'confidence', 'candidate', 'run', 'kg_start', 'kg_end']) THEN [1] END |
    CREATE (e)-[former:FORMER_IS_A]->(t)
    SET former = r {.*, source: null, confidence: null, candidate: null, run: null, kg_start: null, kg_end: null})
  DELETE r
}
