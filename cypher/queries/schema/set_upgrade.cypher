// Name the step of the upgrade that is under way, or none. An older kg refuses the graph from now on.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.format = $format, g.upgrade = $step, g.build = null,
  g.revision = CASE WHEN $step IS NULL THEN g.revision END
