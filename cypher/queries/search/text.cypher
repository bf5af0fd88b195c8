// The entities that best match $lucene, themselves or by an alias.
CALL db.index.fulltext.queryNodes('kg_text', $lucene, {limit: 5 * $limit}) YIELD node, score
OPTIONAL MATCH (node)-[:ALIAS_OF]->(owner)
WITH coalesce(owner, node) AS e, max(score) AS score WHERE e:Entity AND e.kg_id IS NOT NULL
RETURN e.kg_id AS id ORDER BY score DESC, e.title LIMIT $limit
