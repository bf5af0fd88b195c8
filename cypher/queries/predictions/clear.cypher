// A new run replaces predicted edges and nothing else.
MATCH (e:Entity)-[edge:IS_A {source: 'predicted'}]->(:Type) WHERE e.kg_id IS NOT NULL
DELETE edge
