// What kg extract found in prose. Click an edge for its sentence.
MATCH path = (:Entity)-[:RELATED]->(:Entity)
RETURN path LIMIT 50
