// Each type's surest prediction.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type)
WITH t, e, edge ORDER BY edge.confidence DESC, e.title
WITH t, head(collect([e.title, edge.confidence])) AS best
RETURN best[0] AS entity, t.name AS type, best[1] AS confidence
ORDER BY confidence DESC, type LIMIT 12
