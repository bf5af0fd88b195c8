// Every type.
MATCH (t:Type) WHERE t.kg_id IS NOT NULL
RETURN t.kg_id AS id, t.name AS name, t.spellings AS spellings, coalesce(t.category, '') AS category
ORDER BY id
