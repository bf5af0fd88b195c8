// As edges/redirects_to, for the redirects $rows.
UNWIND $rows AS id
MATCH (alias:Alias {kg_id: id})-[r:ALIAS_OF {source: 'redirect'}]->(e)
USING INDEX SEEK alias:Alias(kg_id)
WHERE e.kg_id IS NOT NULL
RETURN id, e.kg_id, r.source
