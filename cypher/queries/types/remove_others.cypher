// Delete the types that are not in $ids, with any predictions of them.
MATCH (t:Type) WHERE t.kg_id IS NOT NULL AND NOT t.kg_id IN $ids
DETACH DELETE t
