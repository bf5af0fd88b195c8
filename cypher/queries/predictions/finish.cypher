// Every staged batch has been written.
MATCH (g:KgGraph {kg_id: 'graph'})
REMOVE g.swapping
