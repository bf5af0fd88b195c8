// e1-v1-a1-v2-e2-v3-a3-t paths, at most $limit for each [entity id, type id] in $pairs.
// e2 is another entity with the attribute a1, and a3 is not a1.
// Hubs are entered through an index. Their neighbours lie on a ring in order of hash, and a step
// reads at most $fanout of them from a random point on, so its cost does not grow with the degree.
// Without SEEK, statistics from when the graph was small make the planner scan the whole index.
// Each step is a subquery, so that it is planned for one row at a time.
UNWIND range(0, size($pairs) - 1) AS pair
MATCH (e1:Entity {kg_id: $pairs[pair][0]}), (t:Type {kg_id: $pairs[pair][1]})
CALL {
  WITH e1, t
  MATCH (e1)-[:HAS_VALUE]->(v1)
  CALL { WITH v1 MATCH (v1)-[:OF_ATTRIBUTE]->(a1) RETURN a1 }
  CALL {
    WITH a1
    WITH a1, reduce(id = a1.kg_id, _ IN range(1, 6) |
      id + substring('0123456789abcdef', toInteger(rand() * 16), 1)) AS point
    UNWIND [[point, a1.kg_id + 'g'], [a1.kg_id, point]] AS arc
    MATCH (v2:Value) USING INDEX SEEK v2:Value(kg_id) WHERE v2.kg_id >= arc[0] AND v2.kg_id < arc[1]
    RETURN v2 LIMIT $fanout
  }
  CALL {
    WITH v2
    WITH v2, reduce(id = v2.kg_id, _ IN range(1, 6) |
      id + substring('0123456789abcdef', toInteger(rand() * 16), 1)) AS point
    UNWIND [[point, v2.kg_id + 'g'], [v2.kg_id, point]] AS arc
    MATCH (e2)-[fact:HAS_VALUE]->() USING INDEX SEEK fact:HAS_VALUE(ring)
    WHERE fact.ring >= arc[0] AND fact.ring < arc[1]
    RETURN e2 LIMIT $fanout
  }
  WITH * WHERE e2 <> e1
  CALL { WITH e2 MATCH (e2)-[:HAS_VALUE]->(v3) RETURN v3 }
  CALL { WITH v3 MATCH (v3)-[:OF_ATTRIBUTE]->(a3) RETURN a3 }
  WITH * WHERE a3 <> a1
  CALL { WITH a3, t MATCH (a3)-[describes:DESCRIBES]->(t) RETURN describes }
  RETURN [e1, v1, a1, v2, e2, v3, a3, t] AS nodes ORDER BY rand() LIMIT $limit
}
RETURN pair, [n IN nodes | n.kg_id] AS ids, [n IN nodes | coalesce(n.title, n.name)] AS names
