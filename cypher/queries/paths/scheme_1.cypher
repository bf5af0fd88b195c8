// Entity-Value-Attribute-Type paths, at most $limit for each [entity id, type id] in $pairs.
UNWIND range(0, size($pairs) - 1) AS pair
MATCH (e:Entity {kg_id: $pairs[pair][0]}), (t:Type {kg_id: $pairs[pair][1]})
CALL {
  WITH e, t
  MATCH (e)-[:HAS_VALUE]->(v:Value)-[:OF_ATTRIBUTE]->(a:Attribute)
  // The barrier keeps the planner from starting at the type, behind which lie hubs.
  WITH e, v, a, t SKIP 0
  MATCH (a)-[:DESCRIBES]->(t)
  RETURN [e, v, a, t] AS nodes ORDER BY rand() LIMIT $limit
}
RETURN pair, [n IN nodes | n.kg_id] AS ids, [n IN nodes | coalesce(n.title, n.name)] AS names
