// Every length is in metres, whether the page says 226厘米 or 7 ft 1 in. Put any type in place of
// 运动员. A type's spellings hold its names in both languages.
MATCH (t:Type) WHERE t.name = '运动员' OR '运动员' IN t.spellings
MATCH (t)<-[:SUBTYPE_OF*0..]-()<-[:IS_A]-(e:Entity)-[:HAS_VALUE]->(v:Value {unit: 'm'})
WHERE (v)-[:OF_ATTRIBUTE]->(:Attribute {canonical: '高度'})
RETURN e.title AS athlete, max(v.number) AS metres ORDER BY metres DESC, athlete LIMIT 10
