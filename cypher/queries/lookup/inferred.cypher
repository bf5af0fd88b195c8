// The surest prediction of each of the types that were predicted most.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type)
WITH t, e, edge ORDER BY edge.confidence DESC, e.title
WITH t, head(collect([e.title, edge.confidence])) AS best, count(*) AS members
WITH t, best, members ORDER BY members DESC, t.name LIMIT 12
RETURN best[0] AS entity, t.name AS type, best[1] AS confidence
ORDER BY confidence DESC, type
