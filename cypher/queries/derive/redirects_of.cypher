// The redirects $ids.
UNWIND $ids AS id
MATCH (alias:Alias {kg_id: id})
RETURN id, alias.name AS name, alias.target AS target
