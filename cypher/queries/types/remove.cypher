// Delete the types $ids. One with an edge or a property that a user added stays, as theirs.
UNWIND $ids AS id
MATCH (t:Type {kg_id: id})
REMOVE t.seeded, t.stated, t.category
WITH t WHERE NOT (t)--() AND all(key IN keys(t) WHERE key IN $keys)
DELETE t
