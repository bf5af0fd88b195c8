// Inferred types, as a graph in Browser.
MATCH p = (:Entity)-[:IS_A {source: 'predicted'}]->(:Type) RETURN p LIMIT 50
