// A value's id starts with its attribute's, so this order groups values by attribute.
MATCH (v:Value) WHERE v.kg_id IS NOT NULL
RETURN v.kg_id AS id, v.name AS name
ORDER BY id
