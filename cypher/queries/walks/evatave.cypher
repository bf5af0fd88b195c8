// One random Entity-Value-Attribute-Type-Attribute-Value-Entity walk from each entity in $starts.
// The first step takes only a fact whose attribute describes some type; with none, there is no row.
// Hubs are entered through an index. Their neighbours lie on a ring in order of hash, and a step
// reads at most 32 of them from a random point on, so its cost does not grow with the degree.
// Without SEEK, statistics from when the graph was small make the planner scan the whole index.
UNWIND range(0, size($starts) - 1) AS walk
MATCH (e1:Entity {kg_id: $starts[walk]})
CALL {
  WITH e1
  MATCH (e1)-[:HAS_VALUE]->(v1)
  CALL { WITH v1 MATCH (v1)-[:OF_ATTRIBUTE]->(a1) WHERE (a1)-[:DESCRIBES]->() RETURN a1 }
  RETURN v1, a1 ORDER BY rand() LIMIT 1
}
CALL {
  WITH a1
  MATCH (a1)-[:DESCRIBES]->(t)
  RETURN t ORDER BY rand() LIMIT 1
}
CALL {
  WITH t
  MATCH (t)<-[:DESCRIBES]-(a2)
  RETURN a2 ORDER BY rand() LIMIT 1
}
CALL {
  WITH a2
  WITH a2, reduce(id = a2.kg_id, _ IN range(1, 6) |
    id + substring('0123456789abcdef', toInteger(rand() * 16), 1)) AS point
  UNWIND [[point, a2.kg_id + 'g'], [a2.kg_id, point]] AS arc
  MATCH (v2:Value) USING INDEX SEEK v2:Value(kg_id) WHERE v2.kg_id >= arc[0] AND v2.kg_id < arc[1]
  WITH v2 LIMIT 32
  RETURN v2 ORDER BY rand() LIMIT 1
}
CALL {
  WITH v2
  WITH v2, reduce(id = v2.kg_id, _ IN range(1, 6) |
    id + substring('0123456789abcdef', toInteger(rand() * 16), 1)) AS point
  UNWIND [[point, v2.kg_id + 'g'], [v2.kg_id, point]] AS arc
  MATCH (e2)-[fact:HAS_VALUE]->() USING INDEX SEEK fact:HAS_VALUE(ring)
  WHERE fact.ring >= arc[0] AND fact.ring < arc[1]
  WITH e2 LIMIT 32
  RETURN e2 ORDER BY rand() LIMIT 1
}
WITH walk, [e1, v1, a1, t, a2, v2, e2] AS nodes
RETURN walk, [n IN nodes | n.kg_id] AS ids, [n IN nodes | coalesce(n.title, n.name)] AS names
