// The entities nearest to $id. The index is approximate, and asking it for more makes it less so.
MATCH (e:Entity {kg_id: $id}) WHERE e.embedding IS NOT NULL
CALL db.index.vector.queryNodes('kg_vectors', $limit + 50, e.embedding) YIELD node, score
WITH node, score WHERE node <> e AND node.kg_id IS NOT NULL
RETURN node.kg_id AS id, score ORDER BY score DESC, id LIMIT $limit
