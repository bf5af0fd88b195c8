// The surest predicted types.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type)
RETURN e.title AS entity, t.name AS type, edge.confidence AS confidence
ORDER BY confidence DESC LIMIT 10
