// Dates compare as dates, however the pages wrote them. 出生日期 is the canonical name of 生日, Born
// and birth_date too.
MATCH (e:Entity)-[:HAS_VALUE]->(v:Value)-[:OF_ATTRIBUTE]->(:Attribute {canonical: '出生日期'})
WHERE v.date >= date('1971-01-01')
WITH e, min(v.date) AS date, min(v.name) AS born
RETURN e.title AS person, born ORDER BY date, person LIMIT 25
