// Delete up to $size of the edges that kg gave the types $ids.
UNWIND $ids AS id
MATCH (:Type {kg_id: id})-[edge:IS_A|SUBTYPE_OF|DESCRIBES]-(other)
WHERE other.kg_id IS NOT NULL AND (edge.support IS NOT NULL OR edge.source IN [
  'given', 'title', 'infobox', 'review', 'predicted', 'ontology', 'taxonomy', 'head', 'members'
])
WITH DISTINCT edge LIMIT $size
DELETE edge
RETURN count(*) AS removed
