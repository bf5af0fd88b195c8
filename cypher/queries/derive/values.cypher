// A batch of values: id, text, and whether any page still has it.
MATCH (v:Value) USING INDEX SEEK v:Value(kg_id) WHERE v.kg_id > $after
WITH v ORDER BY v.kg_id LIMIT $size
RETURN collect([v.kg_id, v.name, COUNT { (v)<-[:HAS_VALUE]-() } > 0]) AS rows
