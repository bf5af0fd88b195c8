// A batch of values: id, text, and the entities that it refers to.
// A value's id starts with its attribute's, so this order groups values by attribute.
MATCH (v:Value) USING INDEX SEEK v:Value(kg_id) WHERE v.kg_id > $after
WITH v ORDER BY v.kg_id LIMIT $size
RETURN collect([
  v.kg_id, v.name,
  [(v)-[r:REFERS_TO]->(e) WHERE r.source IN ['link', 'name'] AND e.kg_id IS NOT NULL | e.kg_id]
]) AS rows
