// The names of the attributes $ids.
UNWIND $ids AS id
MATCH (a:Attribute {kg_id: id})
RETURN id, a.name AS name, a.canonical AS canonical
