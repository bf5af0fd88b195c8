// A batch of entities: id, title, and facts as [attribute, value, confidence, source, value's entity].
// An infobox's fact goes on with its date, date precision, number and unit.
MATCH (e:Entity) USING INDEX SEEK e:Entity(kg_id) WHERE e.kg_id > $after
WITH e ORDER BY e.kg_id LIMIT $size
WITH e, COLLECT {
  MATCH (e)-[fact:HAS_VALUE]->(v) WHERE fact.position IS NOT NULL
  WITH fact, v, [(v)-[:REFERS_TO]->(other) | other.kg_id] AS referred
  RETURN [v.attribute, v.name, 1.0, 'infobox', CASE size(referred) WHEN 1 THEN referred[0] END,
    CASE WHEN v.date IS :: DATE THEN toString(v.date) END, toStringOrNull(v.date_precision),
    toFloatOrNull(v.number), toStringOrNull(v.unit)]
  ORDER BY fact.position
} + COLLECT {
  MATCH (e)-[fact:RELATED]->(other) WHERE fact.document IS NOT NULL
  WITH fact.relation AS relation, other, max(fact.confidence) AS confidence
  RETURN [relation, other.title, confidence, 'text', CASE WHEN other:Entity THEN other.kg_id END]
  ORDER BY relation, other.kg_id
} AS facts
RETURN collect([e.kg_id, e.title, facts]) AS rows
