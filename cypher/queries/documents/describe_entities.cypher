// Name and type entities from text by all their mentions, so that the order of documents does not
// matter. A fine type comes before a root, and one that judges rejected is passed over.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: id}) WHERE e.source = 'text'
CALL (e) {
  MATCH (e)<-[mention:MENTIONS]-()
  WITH e, min(mention.text) AS name
  SET e.name = name, e.title = name
}
CALL (e) {
  MATCH (e)-[edge:IS_A {candidate: 'text'}]->()
  DELETE edge
}
CALL (e) {
  MATCH (e)<-[mention:MENTIONS]-()
  WITH e, mention.type_id AS type, count(*) AS votes,
    max(coalesce(mention.type_confidence, mention.confidence)) AS confidence
  MATCH (t:Type {kg_id: type})
  WHERE NOT EXISTS { (:Verdict {entity: e.kg_id, type_id: type, right: false}) }
  WITH e, t, confidence
  ORDER BY EXISTS { (t)-[:SUBTYPE_OF]->() } DESC, votes DESC, confidence DESC, t.kg_id LIMIT 1
  MERGE (e)-[edge:IS_A]->(t)
  ON CREATE SET edge = {source: 'predicted', confidence: confidence, candidate: 'text'}
}
