// A batch of what seed types and references are worked out from: the fields of StoredPage.
// An alias with a source is a redirect, or was read from the infobox.
// A fact's ring starts with its value's id.
MATCH (e:Entity) USING INDEX SEEK e:Entity(kg_id) WHERE e.kg_id > $after AND e.source <> 'text'
WITH e ORDER BY e.kg_id LIMIT $size
WITH e, [(e)-[fact:HAS_VALUE]->() WHERE fact.position IS NOT NULL | fact] AS facts
RETURN collect([
  e.kg_id, e.title,
  [e.key] + [(e)<-[:ALIAS_OF]-(a) WHERE a.kg_id IS NOT NULL AND a.source IS NULL | a.key],
  coalesce(e.url, ''), e.source, e.digest, coalesce(e.tags, []),
  coalesce(e.seed_types, []), coalesce(e.seed_sources, []),
  [fact IN facts | left(fact.ring, 32)],
  [fact IN facts WHERE fact.link IS NOT NULL | [endNode(fact).kg_id, endNode(fact).name, fact.link]],
  coalesce(e.other_titles, []), coalesce(e.other_urls, [])
]) AS rows
