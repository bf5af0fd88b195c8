// A redirect is an alias with a target title.
MATCH (alias:Alias) WHERE alias.kg_id IS NOT NULL AND alias.target IS NOT NULL
RETURN alias.kg_id AS id, alias.name AS name, alias.target AS target
