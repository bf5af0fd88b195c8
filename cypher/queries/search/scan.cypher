// Without the index: the entities that hold every one of the $words, each in any of its spellings.
MATCH (e:Entity) WHERE e.kg_id IS NOT NULL
WITH e, [e.key, toLower(e.title)] + [(e)<-[:ALIAS_OF]-(alias) | alias.key] AS names
WITH e, names, names + toLower(coalesce(e.abstract, '')) AS texts
WHERE all(word IN $words WHERE any(spelling IN word WHERE any(text IN texts WHERE text CONTAINS spelling)))
RETURN e.kg_id AS id
ORDER BY any(spelling IN $words[0] WHERE any(name IN names WHERE name CONTAINS spelling)) DESC, e.title
LIMIT $limit
