// A batch of one source's records: id and content.
MATCH (record:Record) USING INDEX SEEK record:Record(kg_id)
WHERE record.kg_id > $prefix + substring($after, size($prefix)) AND record.kg_id < $prefix + 'g'
WITH record ORDER BY record.kg_id LIMIT $size
RETURN collect([record.kg_id, record.content]) AS rows
