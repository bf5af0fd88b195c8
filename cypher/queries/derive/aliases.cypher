// A redirect has a target title. A page's own alias has an owner.
MATCH (alias:Alias) WHERE alias.kg_id IS NOT NULL
RETURN alias.kg_id AS id, alias.name AS name, alias.key AS key, alias.target AS target,
  head([(alias)-[:ALIAS_OF]->(e) WHERE alias.target IS NULL | e.kg_id]) AS owner
