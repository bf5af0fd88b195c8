// Which types have which attributes, and how many of their entities say so.
MATCH (a:Attribute)-[r:DESCRIBES]->(t:Type) WHERE a.kg_id IS NOT NULL AND t.kg_id IS NOT NULL
RETURN a.kg_id, t.kg_id, r.support
