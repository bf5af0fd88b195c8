// Dates and quantities of one entity on which its sources differ. 213厘米 and 7 ft agree, and so
// do 1980年 and 1980年9月12日. It needs two sources: with the sample, load athletes.csv too.
MATCH (e:Entity) WHERE size(e.sources) > 1
MATCH (e)-[f1:HAS_VALUE]->(v1)-[:OF_ATTRIBUTE]->(a1), (e)-[f2:HAS_VALUE]->(v2)
WHERE v1.kg_id < v2.kg_id AND none(source IN f1.sources WHERE source IN f2.sources)
  AND f1.sources IS NOT NULL AND f2.sources IS NOT NULL
  AND (v2)-[:OF_ATTRIBUTE]->(:Attribute {canonical: a1.canonical})
WITH *, [v1.date_precision, v2.date_precision] AS precisions
WHERE v1.unit = v2.unit AND abs(v1.number - v2.number) > 0.005 * abs(v1.number)
  OR v1.date.year <> v2.date.year
  OR NOT 'year' IN precisions AND v1.date.month <> v2.date.month
  OR precisions = ['day', 'day'] AND v1.date <> v2.date
RETURN e.title AS entity, a1.canonical AS attribute, v1.name AS one, f1.sources AS says,
  v2.name AS other, f2.sources AS other_says
ORDER BY entity, attribute LIMIT 25
