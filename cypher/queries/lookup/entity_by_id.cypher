// The entity whose kg_id is $id.
MATCH (e:Entity {kg_id: $id})
RETURN e.kg_id AS id, e.title AS title, e.key AS key, coalesce(e.url, '') AS url
