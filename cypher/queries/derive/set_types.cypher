// Create or update types.
UNWIND $rows AS row
MERGE (t:Type {kg_id: row.id})
WITH t, row WHERE t.spellings IS NULL OR t.spellings <> row.spellings OR t.too_fine <> row.too_fine
SET t.name = row.spellings[0], t.spellings = row.spellings, t.too_fine = row.too_fine
