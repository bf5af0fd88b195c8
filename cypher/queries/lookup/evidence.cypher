// An entity's facts $values, and how each leads to the type $type: through its attribute, and
// through up to five other members.
MATCH (e:Entity {kg_id: $entity}), (t:Type {kg_id: $type})
OPTIONAL MATCH fact = (e)-[:HAS_VALUE]->(v:Value)-[:OF_ATTRIBUTE]->(a) WHERE v.kg_id IN $values
RETURN e, t, fact, [path = (a)-[:DESCRIBES]->(t) | path] AS described, COLLECT {
  MATCH path = (v)<-[:HAS_VALUE]-(other:Entity)-[edge:IS_A]->()-[:SUBTYPE_OF*0..]->(t)
  WHERE other <> e AND edge.source <> 'predicted'
  RETURN path LIMIT 5
} AS paths
