// Attributes that have no value any more.
MATCH (a:Attribute) WHERE a.kg_id IS NOT NULL AND NOT (a)<-[:OF_ATTRIBUTE]-()
DETACH DELETE a
