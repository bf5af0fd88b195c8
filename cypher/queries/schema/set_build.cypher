// Note which sources an unfinished build has loaded, or with null, that there is no such build.
MATCH (g:KgGraph {kg_id: 'graph'})
SET g.build = $build
