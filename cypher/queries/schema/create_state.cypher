// Claim an empty database.
MERGE (g:KgGraph {kg_id: 'graph'})
ON CREATE SET g.name = 'kg graph', g.format = $format
