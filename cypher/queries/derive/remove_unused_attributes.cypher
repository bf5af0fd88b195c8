// Attributes that have no value any more, and nothing that a user added.
MATCH (a:Attribute) WHERE a.kg_id IS NOT NULL AND NOT (a)<-[:OF_ATTRIBUTE]-()
WITH a WHERE size(labels(a)) = 1 AND all(name IN keys(a) WHERE name IN $own)
  AND NOT EXISTS { MATCH (a)-[r]-() WHERE keys(r) <> ['support'] }
DETACH DELETE a
