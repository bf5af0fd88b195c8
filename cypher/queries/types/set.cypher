// Create or update types. `seeded` and `stated` are the JSON that the tree is planned from.
UNWIND $rows AS row
MERGE (t:Type {kg_id: row.id})
SET t.name = row.spellings[0], t.spellings = row.spellings, t.too_fine = row.too_fine,
  t.category = row.category, t.seeded = row.seeded, t.stated = row.stated
