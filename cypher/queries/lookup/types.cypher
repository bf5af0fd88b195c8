// Every type, or those called $name, with its direct members, parents and flags.
MATCH (t:Type) WHERE t.kg_id IS NOT NULL AND ($name IS NULL OR t.name = $name)
RETURN t.kg_id AS id, t.name AS name, t.spellings AS spellings,
  COUNT { (t)<-[:IS_A]-() } AS members,
  [(t)-[:SUBTYPE_OF]->(parent:Type) WHERE parent.kg_id IS NOT NULL | parent.kg_id] AS parents,
  t.too_fine AS too_fine, coalesce(t.too_noisy, false) AS too_noisy
ORDER BY members DESC, name
