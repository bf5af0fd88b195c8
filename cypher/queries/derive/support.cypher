// A type has an attribute when at least $least of its entities have it. Predictions do not count.
MATCH (e:Entity)-[edge:IS_A]->(t:Type)
WHERE edge.source <> 'predicted' AND e.kg_id IS NOT NULL AND t.kg_id IS NOT NULL
MATCH (e)-[:HAS_VALUE]->(:Value)-[:OF_ATTRIBUTE]->(a:Attribute) WHERE a.kg_id IS NOT NULL
WITH a, t, count(DISTINCT e) AS support WHERE support >= $least
RETURN a.kg_id, t.kg_id, support
