// From an entity, through another that has one of its attributes, to a type.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type) WHERE (e)-[:HAS_VALUE]->()
WITH e, t LIMIT 1
MATCH own = (e)-[:HAS_VALUE]->()-[:OF_ATTRIBUTE]->(a1)
WITH e, t, own, a1 LIMIT 3
CALL { WITH a1 MATCH across = (a1)<-[:OF_ATTRIBUTE]-()<-[:HAS_VALUE]-(e2) RETURN across, e2 LIMIT 2 }
CALL {
  WITH a1, e2, t
  MATCH onward = (e2)-[:HAS_VALUE]->()-[:OF_ATTRIBUTE]->(a3)-[:DESCRIBES]->(t) WHERE a3 <> a1
  RETURN onward LIMIT 2
}
WITH * WHERE e2 <> e
RETURN own, across, onward LIMIT 12
