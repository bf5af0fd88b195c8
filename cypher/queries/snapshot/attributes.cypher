// Every attribute.
MATCH (a:Attribute) WHERE a.kg_id IS NOT NULL
RETURN a.kg_id AS id, a.name AS name
ORDER BY id
