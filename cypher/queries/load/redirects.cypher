// A redirect is an alias that waits for its target.
UNWIND $rows AS row
MERGE (alias:Alias {kg_id: row.kg_id})
SET alias += row
