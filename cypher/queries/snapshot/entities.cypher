// A batch of pages: id, title, name, abstract, tags, values, the values that seed types were read
// from, known types, their sources, and template. A fact's ring starts with its value's id.
MATCH (e:Entity) USING INDEX SEEK e:Entity(kg_id) WHERE e.kg_id > $after AND e.source <> 'text'
WITH e ORDER BY e.kg_id LIMIT $size
WITH e, [(e)-[fact:HAS_VALUE]->() WHERE fact.position IS NOT NULL | fact] AS facts,
  [(e)-[edge:IS_A]->() WHERE edge.source IN ['given', 'title', 'infobox', 'review'] | edge] AS known
RETURN collect([
  e.kg_id, e.title, e.name, coalesce(e.abstract, ''), coalesce(e.tags, []),
  [fact IN facts | left(fact.ring, 32)], [fact IN facts WHERE fact.seed | left(fact.ring, 32)],
  [edge IN known | coalesce(endNode(edge).kg_id, '')], [edge IN known | edge.source],
  coalesce(e.template, '')
]) AS rows
