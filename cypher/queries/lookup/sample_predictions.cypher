// Some of the typing run's edges, the surest first.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type) WHERE edge.run IS NOT NULL
WITH e, edge, t LIMIT 1000
RETURN e.kg_id AS id, e.title AS title, t.kg_id AS type ORDER BY edge.confidence DESC, id
