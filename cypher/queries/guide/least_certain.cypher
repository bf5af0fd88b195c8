// The least certain of up to 10,000 predicted edges. kg review has them judged.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type)
WITH e, edge, t LIMIT 10000
RETURN e.title AS entity, t.name AS type, edge.confidence AS confidence
ORDER BY confidence LIMIT 25
