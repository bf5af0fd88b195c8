// The hierarchy, with the reason for each edge.
MATCH (child:Type)-[r:SUBTYPE_OF]->(parent:Type)
WHERE r.source IN ['ontology', 'taxonomy', 'head', 'members']
  AND child.kg_id IS NOT NULL AND parent.kg_id IS NOT NULL
RETURN child.kg_id, parent.kg_id, r.source
