// An entity's facts $values, and up to five other members of the type $type behind each.
MATCH (e:Entity {kg_id: $entity}), (t:Type {kg_id: $type})
OPTIONAL MATCH fact = (e)-[:HAS_VALUE]->(v:Value)-[:OF_ATTRIBUTE]->() WHERE v.kg_id IN $values
RETURN e, t, fact, COLLECT {
  MATCH path = (v)<-[:HAS_VALUE]-(other:Entity)-[edge:IS_A]->()-[:SUBTYPE_OF*0..]->(t)
  WHERE other <> e AND edge.source <> 'predicted'
  RETURN path LIMIT 5
} AS paths
