// The redirects of $source, or all.
MATCH (alias:Alias) WHERE alias.kg_id IS NOT NULL AND alias.target IS NOT NULL
  AND ($source IS NULL OR alias.source = $source)
RETURN alias.name AS title, alias.target AS target ORDER BY title
