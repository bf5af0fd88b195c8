// A batch of the records of pages: id and properties.
MATCH (record:Record) USING INDEX SEEK record:Record(kg_id)
WHERE record.kg_id > $after AND record.target_key IS NULL
WITH record ORDER BY record.kg_id LIMIT $size
RETURN collect([record.kg_id, properties(record)]) AS rows
