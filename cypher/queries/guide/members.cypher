// Some members of a type that has inferred ones. For another, write (t:Type {name: '诗人'}).
MATCH (t:Type)<-[:IS_A {source: 'predicted'}]-()
WITH t LIMIT 1
MATCH path = (:Entity)-[:IS_A]->(t)
RETURN path LIMIT 50
