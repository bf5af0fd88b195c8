// Entity-Value-Attribute-Type paths, at most $limit for each [entity id, type id] in $pairs.
// Each step is a subquery, or the planner may start at the type, behind which lie hubs.
UNWIND range(0, size($pairs) - 1) AS pair
MATCH (e:Entity {kg_id: $pairs[pair][0]}), (t:Type {kg_id: $pairs[pair][1]})
CALL {
  WITH e, t
  MATCH (e)-[:HAS_VALUE]->(v)
  CALL { WITH v MATCH (v)-[:OF_ATTRIBUTE]->(a) RETURN a }
  CALL { WITH a, t MATCH (a)-[describes:DESCRIBES]->(t) RETURN describes }
  RETURN [e, v, a, t] AS nodes ORDER BY rand() LIMIT $limit
}
RETURN pair, [n IN nodes | n.kg_id] AS ids, [n IN nodes | coalesce(n.title, n.name)] AS names
