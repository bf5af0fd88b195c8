// Every source, with how many records it gave.
MATCH (record:Record) WHERE record.kg_id IS NOT NULL
RETURN record.source AS source, count(*) - count(record.target_key) AS pages,
  count(record.target_key) AS redirects
ORDER BY source
