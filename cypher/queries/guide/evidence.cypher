// An inferred type, and the values that the entity shares with the type's known members. For an
// entity of your own, write (e:Entity {name: '王维'}). kg explain weighs each piece.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type) WHERE (e)-[:HAS_VALUE]->()
WITH e, t LIMIT 1
MATCH typed = (e)-[:IS_A]->()
RETURN typed, COLLECT {
  MATCH (e)-[:HAS_VALUE]->(v) WITH v LIMIT 20
  CALL {
    WITH e, t, v
    MATCH (v)<-[:HAS_VALUE]-(other) WHERE other <> e WITH e, t, v, other LIMIT 50
    MATCH path = (e)-[:HAS_VALUE]->(v)<-[:HAS_VALUE]-(other)-[known:IS_A]->(t)
    WHERE known.source <> 'predicted'
    RETURN path LIMIT 2
  }
  RETURN path
} AS evidence
LIMIT 10
