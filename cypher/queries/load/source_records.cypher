// A batch of one source's records: id, key, stamp and age. An age of -1 asks for the record to be
// loaded again, because its entity was deleted in Cypher.
MATCH (record:Record) USING INDEX SEEK record:Record(kg_id)
WHERE record.kg_id > $prefix + substring($after, size($prefix)) AND record.kg_id < $prefix + 'g'
WITH record ORDER BY record.kg_id LIMIT $size
OPTIONAL MATCH (e:Entity {kg_id: record.entity}) USING INDEX SEEK e:Entity(kg_id)
WITH record, e ORDER BY record.kg_id
RETURN collect([
  record.kg_id, record.key, record.stamp,
  CASE WHEN e IS NULL AND record.entity IS NOT NULL THEN -1 ELSE coalesce(record.age, 0) END
]) AS rows
