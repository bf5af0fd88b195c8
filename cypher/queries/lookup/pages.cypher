// What a judge needs to know of the entities $ids.
UNWIND $ids AS id
MATCH (e:Entity {kg_id: id})
RETURN id, coalesce(e.abstract, '') AS abstract, coalesce(e.url, '') AS url
