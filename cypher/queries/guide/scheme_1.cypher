// From an entity through its values and their attributes to a type.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type) WHERE (e)-[:HAS_VALUE]->()
WITH e, t LIMIT 1
MATCH path = (e)-[:HAS_VALUE]->()-[:OF_ATTRIBUTE]->()-[:DESCRIBES]->(t)
RETURN path LIMIT 25
