// The texts of the values $ids.
UNWIND $ids AS id
MATCH (v:Value {kg_id: id})
RETURN id, v.name AS text
