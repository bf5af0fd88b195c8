// The records whose name has one of the $keys, as one list.
UNWIND $keys AS key
MATCH (record:Record {key: key}) USING INDEX SEEK record:Record(key) WHERE record.kg_id IS NOT NULL
RETURN collect(properties(record)) AS rows
