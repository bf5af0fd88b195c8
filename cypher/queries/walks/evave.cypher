// One random Entity-Value-Attribute-Value-Entity walk from each entity in $starts.
// A start with no facts gives no row.
// Hubs are entered through an index. Their neighbours lie on a ring in order of hash, and a step
// reads at most 32 of them from a random point on, so its cost does not grow with the degree.
// Without SEEK, statistics from when the graph was small make the planner scan the whole index.
UNWIND range(0, size($starts) - 1) AS walk
MATCH (e1:Entity {kg_id: $starts[walk]})
CALL {
  WITH e1
  MATCH (e1)-[fact:HAS_VALUE]->(v1) WHERE fact.position IS NOT NULL
  RETURN v1 ORDER BY rand() LIMIT 1
}
CALL { WITH v1 MATCH (v1)-[:OF_ATTRIBUTE]->(a) RETURN a }
CALL {
  WITH a
  WITH a, reduce(id = a.kg_id, _ IN range(1, 6) |
    id + substring('0123456789abcdef', toInteger(rand() * 16), 1)) AS point
  UNWIND [[point, a.kg_id + 'g'], [a.kg_id, point]] AS arc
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
WITH walk, [e1, v1, a, v2, e2] AS nodes
RETURN walk, [n IN nodes | n.kg_id] AS ids, [n IN nodes | coalesce(n.title, n.name)] AS names
