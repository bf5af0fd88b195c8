// Create records, or write them again.
UNWIND $rows AS row
MERGE (record:Record {kg_id: row.kg_id})
SET record += row
