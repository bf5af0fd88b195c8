// Rows are ids.
UNWIND $rows AS id
MATCH (record:Record {kg_id: id})
DETACH DELETE record
