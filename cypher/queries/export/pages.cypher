// A batch of pages: id, sources, and the fields of a page record.
MATCH (e:Entity) USING INDEX SEEK e:Entity(kg_id) WHERE e.kg_id > $after AND e.source <> 'text'
WITH e ORDER BY e.kg_id LIMIT $size
RETURN collect([
  e.kg_id, e.sources, e.title, coalesce(e.url, ''), coalesce(e.abstract, ''), coalesce(e.tags, []),
  [n IN range(0, size(coalesce(e.seed_types, [])) - 1) WHERE e.seed_sources[n] = 'given' | e.seed_types[n]],
  COLLECT {
    MATCH (e)<-[:ALIAS_OF]-(alias) WHERE alias.kg_id IS NOT NULL AND alias.target IS NULL
    RETURN alias.name ORDER BY alias.name
  },
  COLLECT {
    MATCH (e)-[fact:HAS_VALUE]->(v) WHERE fact.position IS NOT NULL
    RETURN [v.attribute, v.name, fact.link] ORDER BY fact.position
  }
]) AS rows
