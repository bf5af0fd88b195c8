// A batch of pages: id, sources, the fields of a page record, and its facts.
MATCH (e:Entity) USING INDEX SEEK e:Entity(kg_id) WHERE e.kg_id > $after AND e.source <> 'text'
WITH e ORDER BY e.kg_id LIMIT $size
RETURN collect([
  e.kg_id, e.sources,
  {
    title: e.title, url: coalesce(e.url, ''), abstract: coalesce(e.abstract, ''),
    tags: coalesce(e.tags, []), template: coalesce(e.template, ''),
    types: [n IN range(0, size(coalesce(e.seed_types, [])) - 1) WHERE e.seed_sources[n] = 'given' | e.seed_types[n]],
    aliases: COLLECT {
      MATCH (e)<-[:ALIAS_OF]-(alias)
      WHERE 'Alias' IN labels(alias) AND alias.kg_id IS NOT NULL AND alias.source IS NULL
      RETURN alias.name ORDER BY alias.name
    }
  },
  COLLECT {
    MATCH (e)-[fact:HAS_VALUE]->(v) WHERE fact.position IS NOT NULL AND v.kg_id IS NOT NULL
    RETURN [v.attribute, v.name, fact.link] ORDER BY fact.position
  }
]) AS rows
