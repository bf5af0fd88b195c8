// Values that link to an entity, or name it.
MATCH (v:Value)-[r:REFERS_TO]->(e:Entity)
WHERE r.source IN ['link', 'name'] AND v.kg_id IS NOT NULL AND e.kg_id IS NOT NULL
RETURN v.kg_id, e.kg_id, r.source
