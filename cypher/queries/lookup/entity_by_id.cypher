// The entity whose kg_id is $id.
MATCH (e:Entity {kg_id: $id})
RETURN e.kg_id AS id, e.title AS title, coalesce(e.url, '') AS url
