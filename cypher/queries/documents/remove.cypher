// Delete the document $id, with its mentions and facts. Returns the entities that it mentioned.
MATCH (d:Document {kg_id: $id})
WITH d, COLLECT { MATCH (d)-[:MENTIONS]->(e) RETURN DISTINCT e } AS mentioned
CALL (mentioned) {
  UNWIND mentioned AS e
  MATCH (e)-[fact:RELATED {document: $id}]->()
  DELETE fact
}
CALL (d) {
  MATCH (d)-[:STATES]->(value:Literal)
  DETACH DELETE value
}
DETACH DELETE d
RETURN [e IN mentioned WHERE e.source = 'text' | e.kg_id]
