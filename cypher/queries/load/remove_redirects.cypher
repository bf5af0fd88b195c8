// Rows are ids.
UNWIND $rows AS id
MATCH (alias:Alias {kg_id: id})
DETACH DELETE alias
