// What the entities $ids say of themselves: the fields of a page record, and its facts.
UNWIND $ids AS id
MATCH (e:Entity {kg_id: id}) USING INDEX SEEK e:Entity(kg_id)
RETURN id,
  {
    title: e.title, abstract: coalesce(e.abstract, ''), tags: coalesce(e.tags, []),
    template: coalesce(e.template, ''),
    types: [n IN range(0, size(coalesce(e.seed_types, [])) - 1) WHERE e.seed_sources[n] = 'given' | e.seed_types[n]]
  } AS fields,
  COLLECT {
    MATCH (e)-[fact:HAS_VALUE]->(v) WHERE fact.position + 0 IS NOT NULL
    RETURN [fact.attribute, v.name] ORDER BY fact.position
  } AS facts
