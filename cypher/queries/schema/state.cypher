// The graph's own record. No row means that kg has not written to this database.
MATCH (g:KgGraph {kg_id: 'graph'})
RETURN g.format AS format, g.revision AS revision, g.run AS run, g.ontology AS ontology,
  g.build AS build, g.vectors AS vectors, g.upgrade AS upgrade, g.predictions AS predictions,
  coalesce(g.swapping, false) AS swapping
