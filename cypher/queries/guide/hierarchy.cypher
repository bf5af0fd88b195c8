// Types under their supertypes. An edge's source says why it is there.
MATCH path = (:Type)-[:SUBTYPE_OF]->(:Type)
RETURN path LIMIT 200
