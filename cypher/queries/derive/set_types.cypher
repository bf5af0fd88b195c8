// Create or update types.
UNWIND $rows AS row
MERGE (t:Type {kg_id: row.id})
SET t.name = row.spellings[0], t.spellings = row.spellings, t.too_fine = row.too_fine
