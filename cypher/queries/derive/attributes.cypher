// Every attribute if $all, or else those that have no canonical name yet.
MATCH (a:Attribute) WHERE a.kg_id IS NOT NULL AND ($all OR a.canonical IS NULL)
RETURN a.kg_id AS id, a.name AS name, a.canonical AS canonical
