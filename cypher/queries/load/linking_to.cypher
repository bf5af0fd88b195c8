// The titles of the redirects to each of the $keys, and of the entities that have it as an alias.
UNWIND $keys AS key
CALL (key) {
  MATCH (record:Record {target_key: key}) USING INDEX SEEK record:Record(target_key)
  RETURN record.key AS key_of_redirect, [] AS titles
  UNION
  MATCH (alias:Alias {key: key})-[:ALIAS_OF]->(e) USING INDEX SEEK alias:Alias(key)
  WHERE alias.target IS NULL AND e.digest IS NOT NULL
  RETURN null AS key_of_redirect, [e.title] + coalesce(e.other_titles, []) AS titles
}
RETURN key_of_redirect, titles
