// From here on the staged run counts. Also flags the types that it could not learn.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.run = $run, g.precision = $precision, g.predictions = $digest, g.swapping = true
WITH g
MATCH (t:Type) WHERE t.kg_id IS NOT NULL
SET t.too_noisy = t.kg_id IN $noisy
