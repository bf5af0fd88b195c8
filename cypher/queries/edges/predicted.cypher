// The predicted IS_A edges.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(t:Type)
WHERE e.kg_id IS NOT NULL AND t.kg_id IS NOT NULL
RETURN e.kg_id, t.kg_id, edge.confidence
