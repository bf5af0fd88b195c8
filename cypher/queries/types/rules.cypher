// The graph's rules for types.
MATCH (g:KgGraph {kg_id: 'graph'})
RETURN coalesce(g.taxonomy, true) AS taxonomy, coalesce(g.tag_test, false) AS tag_test
