// As edges/refers_to, for the values $rows.
UNWIND $rows AS id
MATCH (v:Value {kg_id: id})-[r:REFERS_TO]->(e) USING INDEX SEEK v:Value(kg_id)
WHERE r.source IN ['link', 'name'] AND e.kg_id IS NOT NULL
RETURN id, e.kg_id, r.source
