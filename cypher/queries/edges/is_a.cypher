// Seed and reviewed types: every IS_A edge that kg derives.
MATCH (e:Entity)-[edge:IS_A]->(t:Type)
WHERE edge.source IN ['given', 'title', 'infobox', 'review']
  AND e.kg_id IS NOT NULL AND t.kg_id IS NOT NULL
RETURN e.kg_id, t.kg_id, edge.source
