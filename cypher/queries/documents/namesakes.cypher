// The entities from text whose name keys are $rows, each with its facts as
// [relation, whether it is the subject, the other end's name].
UNWIND $rows AS key
MATCH (e:Entity {key: key}) WHERE e.source = 'text' AND EXISTS { (e)<-[:MENTIONS]-() }
RETURN key, e.kg_id, COLLECT {
  MATCH (e)-[fact:RELATED]-(other) WHERE fact.document IS NOT NULL
  RETURN DISTINCT [fact.relation, startNode(fact) = e, other.name]
}
