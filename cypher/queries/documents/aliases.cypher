// Every entity's other names.
MATCH (alias:Alias)-[:ALIAS_OF]->(e:Entity) WHERE alias.kg_id IS NOT NULL AND e.kg_id IS NOT NULL
RETURN e.kg_id AS entity, alias.name AS name ORDER BY entity, name
