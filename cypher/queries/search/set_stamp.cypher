// Note which embeddings the vector index holds.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.vectors = $stamp
