// An entity's facts $values, and how each leads to the type $type: through its attribute, and
// through the other members $others. They are given, since finding them would read a whole hub.
MATCH (e:Entity {kg_id: $entity}), (t:Type {kg_id: $type})
OPTIONAL MATCH (v:Value) USING INDEX SEEK v:Value(kg_id) WHERE v.kg_id IN $values
CALL { WITH e, v OPTIONAL MATCH fact = (e)-[:HAS_VALUE]->(v)-[:OF_ATTRIBUTE]->(a) RETURN fact, a }
RETURN e, t, fact, [path = (a)-[:DESCRIBES]->(t) | path] AS described, COLLECT {
  MATCH (other:Entity) USING INDEX SEEK other:Entity(kg_id) WHERE other.kg_id IN $others
  MATCH path = (v)<-[:HAS_VALUE]-(other)-[edge:IS_A]->()-[:SUBTYPE_OF*0..]->(t)
  WHERE edge.source <> 'predicted'
  RETURN path LIMIT 5
} AS paths
