// Every entity's other names. A short nickname from an infobox, such as 哥哥, is mostly just a word.
MATCH (alias:Alias)-[:ALIAS_OF]->(e:Entity) WHERE alias.kg_id IS NOT NULL AND e.kg_id IS NOT NULL
  AND (size(alias.name) > 2 OR coalesce(alias.source, '') <> 'infobox')
RETURN e.kg_id AS entity, alias.name AS name ORDER BY entity, name
