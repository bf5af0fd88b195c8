// Give edges another start or end, or both. An edge cannot be changed so, and is made again.
// Rows are [entity, a map from the element ids of its edges to their new ends and origins].
UNWIND $rows AS edges
MATCH (e:Entity {kg_id: edges[0]})-[old]-() USING INDEX SEEK e:Entity(kg_id)
WITH old, edges[1][elementId(old)] AS row WHERE row IS NOT NULL
OPTIONAL MATCH (start:Entity {kg_id: row.start}) USING INDEX SEEK start:Entity(kg_id)
OPTIONAL MATCH (end:Entity {kg_id: row.end}) USING INDEX SEEK end:Entity(kg_id)
WITH row, old, type(old) AS kind,
  coalesce(start, startNode(old)) AS a, coalesce(end, endNode(old)) AS b
CREATE (a)-[new:$(kind)]->(b)
SET new = properties(old)
SET new += row.origins
DELETE old
