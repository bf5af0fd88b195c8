// As derive/pages, for the entities $ids.
UNWIND $ids AS wanted
MATCH (e:Entity {kg_id: wanted}) USING INDEX SEEK e:Entity(kg_id) WHERE e.source <> 'text'
WITH e, [(e)-[fact:HAS_VALUE]->() WHERE fact.position IS NOT NULL | fact] AS facts
RETURN [
  e.kg_id, e.title,
  [e.key] + [(e)<-[:ALIAS_OF]-(a) WHERE a.kg_id IS NOT NULL AND a.source IS NULL | a.key],
  coalesce(e.url, ''), e.source, e.digest, coalesce(e.tags, []),
  coalesce(e.seed_types, []), coalesce(e.seed_sources, []),
  [fact IN facts | left(fact.ring, 32)],
  [fact IN facts WHERE fact.link IS NOT NULL | [endNode(fact).kg_id, endNode(fact).name, fact.link]],
  coalesce(e.other_titles, []), coalesce(e.other_urls, [])
] AS row
