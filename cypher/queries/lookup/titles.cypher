// Every entity's title.
MATCH (e:Entity) WHERE e.kg_id IS NOT NULL
RETURN e.kg_id AS id, e.title AS title
