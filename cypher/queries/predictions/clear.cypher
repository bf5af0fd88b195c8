// A new run replaces predicted edges and nothing else. Entities from text keep theirs.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(:Type) WHERE e.kg_id IS NOT NULL AND e.source <> 'text'
DELETE edge
