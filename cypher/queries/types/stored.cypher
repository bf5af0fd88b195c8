// Every type, as types/set wrote it.
MATCH (t:Type) WHERE t.kg_id IS NOT NULL
RETURN t.kg_id AS id, t.spellings AS spellings, t.too_fine AS too_fine, t.category AS category,
  t.seeded AS seeded, t.stated AS stated
