// Move up to $size predicted edges from the type $old to $new, which has taken its place.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(:Type {kg_id: $old})
WITH e, edge LIMIT $size
MATCH (t:Type {kg_id: $new})
MERGE (e)-[moved:IS_A]->(t)
ON CREATE SET moved = properties(edge)
DELETE edge
RETURN count(*) AS moved
