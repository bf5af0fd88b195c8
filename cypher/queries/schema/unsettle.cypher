// Part of every change to pages, verdicts or the ontology. With no revision, the derived edges
// are out of date, so a load that was killed is finished by the next command that writes.
MATCH (g:KgGraph {kg_id: 'graph'})
REMOVE g.revision, g.build
