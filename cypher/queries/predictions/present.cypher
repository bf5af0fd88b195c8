// A batch of pages: id, and the types that the last run predicted. Entities from text keep theirs.
MATCH (e:Entity) USING INDEX SEEK e:Entity(kg_id) WHERE e.kg_id > $after AND e.source <> 'text'
WITH e ORDER BY e.kg_id LIMIT $size
RETURN collect([
  e.kg_id, [(e)-[edge:IS_A]->(t) WHERE edge.source = 'predicted' AND t.kg_id IS NOT NULL | t.kg_id]
]) AS rows
