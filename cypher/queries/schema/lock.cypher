// Wait for a write-back under way, and keep the next one out until this transaction ends.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.format = g.format
