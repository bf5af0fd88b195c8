// Name the run in the graph's record, and flag the types that it could not learn.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.run = $run, g.precision = $precision
WITH g
MATCH (t:Type) WHERE t.kg_id IS NOT NULL
SET t.too_noisy = t.kg_id IN $noisy
