// What the entities $ids have beyond the properties $own, their plain facts and their aliases.
UNWIND $ids AS id
MATCH (e:Entity {kg_id: id})
RETURN id, e.title AS title,
  [name IN keys(e) WHERE NOT name IN $own | [name, e[name]]] AS properties,
  [label IN labels(e) WHERE label <> 'Entity'] AS labels,
  COLLECT {
    MATCH (e)-[r]->(other) WHERE r.ring IS NULL OR any(name IN keys(r) WHERE NOT name IN $fact)
    RETURN [elementId(r), type(r), true, properties(r), other.kg_id, toStringOrNull(other.name)]
  } + COLLECT {
    MATCH (e)<-[r]-(other)
    WHERE NOT ('Alias' IN labels(other) AND other.kg_id IS NOT NULL AND other.target IS NULL)
    RETURN [elementId(r), type(r), false, properties(r), other.kg_id, toStringOrNull(other.name)]
  } AS edges
