// The entities $ids, with every title under which they have a record.
UNWIND $ids AS id
MATCH (e:Entity {kg_id: id})
RETURN id, e.title AS title, [e.title] + coalesce(e.other_titles, []) AS titles
