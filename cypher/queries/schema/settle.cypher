// The derived edges are now up to date. Equal graphs have equal revisions.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.revision = $revision
