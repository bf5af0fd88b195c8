// Members of the type $id and, unless $direct, of its subtypes. Each comes once, by its surest edge.
MATCH (top:Type {kg_id: $id})<-[:SUBTYPE_OF*0..]-(t:Type) WHERE t = top OR NOT $direct
WITH DISTINCT t
MATCH (e:Entity)-[edge:IS_A]->(t) WHERE $source IS NULL OR edge.source = $source
WITH e, edge, t ORDER BY edge.confidence DESC, size(t.name) DESC, t.name
WITH e, head(collect({type: t.name, confidence: edge.confidence, source: edge.source})) AS best
RETURN e.title AS entity, best.type AS type, best.confidence AS confidence, best.source AS source
ORDER BY confidence DESC, entity
