// Every redirect.
MATCH (alias:Alias) WHERE alias.kg_id IS NOT NULL AND alias.target IS NOT NULL
RETURN alias.kg_id AS id, alias.name AS title, alias.target AS target, alias.source AS source
ORDER BY title, target
