// Dates compare as dates, however the pages wrote them. 出生日期 is the canonical name of 生日, Born
// and birth_date too.
MATCH (e:Entity)-[:HAS_VALUE]->(v:Value)-[:OF_ATTRIBUTE]->(:Attribute {canonical: '出生日期'})
WHERE v.date >= date('1971-01-01')
RETURN e.title AS person, v.name AS born ORDER BY v.date, person LIMIT 25
