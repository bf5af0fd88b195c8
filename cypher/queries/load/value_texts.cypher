// A batch of values: id, attribute and text.
MATCH (v:Value) USING INDEX SEEK v:Value(kg_id) WHERE v.kg_id > $after
WITH v ORDER BY v.kg_id LIMIT $size
RETURN collect([v.kg_id, v.attribute, v.name]) AS rows
