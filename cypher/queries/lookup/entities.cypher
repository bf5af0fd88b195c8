// Entities by name or alias, in any letter case or script.
// :param {keys: ['鲁迅']}
UNWIND $keys AS key
CALL {
  WITH key
  MATCH (e:Entity {key: key}) RETURN e
  UNION
  WITH key
  MATCH (:Alias {key: key})-[:ALIAS_OF]->(e:Entity) RETURN e
}
WITH DISTINCT e WHERE e.kg_id IS NOT NULL
RETURN e.kg_id AS id, e.title AS title, coalesce(e.url, '') AS url
ORDER BY title, id
