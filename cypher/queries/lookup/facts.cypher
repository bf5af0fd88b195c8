// The facts of the entity $id: those of its infobox in their order, then those from documents.
MATCH (e:Entity {kg_id: $id})
CALL (e) {
  MATCH (e)-[fact:HAS_VALUE]->(v) WITH e, fact, v ORDER BY fact.position
  RETURN coalesce(fact.attribute, v.attribute) AS attribute, v.name AS value,
    CASE WHEN v.date IS :: DATE THEN toString(v.date) END AS date, v.date_precision AS date_precision,
    v.number AS number, v.unit AS unit,
    COLLECT { MATCH (v)-[:REFERS_TO]->(other) WHERE other <> e RETURN other.title ORDER BY other.title } AS refers_to,
    CASE WHEN fact.ring IS NULL THEN [] ELSE coalesce(fact.sources, e.sources) END AS sources
  UNION ALL
  MATCH (e)-[fact:RELATED]->(other)
  OPTIONAL MATCH (d:Document {kg_id: fact.document})
  WITH fact.relation AS attribute, other, d ORDER BY d.name
  WITH attribute, other, collect(DISTINCT coalesce(d.path, d.name)) AS sources ORDER BY attribute, other.name
  RETURN attribute, other.name AS value, null AS date, null AS date_precision, null AS number,
    null AS unit, CASE WHEN other:Entity THEN [other.title] ELSE [] END AS refers_to, sources
}
RETURN attribute, value, date, date_precision, number, unit, refers_to, sources
