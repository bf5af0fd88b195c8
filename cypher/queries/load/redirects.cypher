// A redirect is an alias that waits for its target. Returns those that were new or changed.
UNWIND $rows AS row
MERGE (alias:Alias {kg_id: row.id})
WITH alias, row WHERE alias.target IS NULL OR alias.target <> row.target
SET alias.name = row.name, alias.key = row.key, alias.target = row.target, alias.source = $source
RETURN row.id AS id
