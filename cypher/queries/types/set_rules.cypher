// Keep the rules for types with the graph that they shape. See schema/unsettle.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.taxonomy = $taxonomy, g.tag_test = $tag_test
REMOVE g.revision
