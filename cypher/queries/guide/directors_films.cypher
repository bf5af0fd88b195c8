// This takes one director who has a page. For another, write (director:Entity {name: '冯小刚'}).
MATCH (:Attribute {canonical: '导演'})<-[:OF_ATTRIBUTE]-(v)-[:REFERS_TO]->(director:Entity)
WITH director, v ORDER BY COUNT { (v)<-[:HAS_VALUE]-() } DESC, director.title LIMIT 1
MATCH directed = (director)<-[:REFERS_TO]-(v)<-[:HAS_VALUE]-(film)
RETURN directed, COLLECT {
  MATCH cast = (film)-[:HAS_VALUE]->(actor)
  WHERE (actor)-[:OF_ATTRIBUTE]->(:Attribute {canonical: '主演'})
  RETURN cast LIMIT 5
} AS actors
LIMIT 10
