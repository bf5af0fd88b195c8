// Keep the user's ontology, as JSON, with the graph that it shapes. See schema/unsettle.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.ontology = $ontology
REMOVE g.revision
