// Delete up to $size of the edges that kg gave the types $ids.
// Properties that a user put on the edge move to a FORMER_ edge.
UNWIND $ids AS id
MATCH (:Type {kg_id: id})-[edge:IS_A|SUBTYPE_OF|DESCRIBES]-(other)
WHERE other.kg_id IS NOT NULL AND (edge.support IS NOT NULL OR edge.source IN [
  'given', 'title', 'infobox', 'review', 'predicted', 'ontology', 'taxonomy', 'head', 'members'
])
WITH DISTINCT edge LIMIT $size
CALL (edge) {
  WITH edge, startNode(edge) AS start, endNode(edge) AS end, 'FORMER_' + type(edge) AS kind
  WHERE any(name IN keys(edge) WHERE NOT name IN ['support', 'source', 'confidence', 'candidate', 'run', 'kg_start', 'kg_end'])
  CREATE (start)-[former:$(kind)]->(end)
  SET former = edge {.*, support: null, source: null, confidence: null, candidate: null, run: null, kg_start: null, kg_end: null}
}
DELETE edge
RETURN count(*) AS removed
