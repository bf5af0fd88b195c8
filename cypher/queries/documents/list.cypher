// Every document, with how often it mentions an entity.
MATCH (d:Document) WHERE d.kg_id IS NOT NULL
RETURN d.path AS path, d.characters AS characters, COUNT { (d)-[:MENTIONS]->() } AS mentions
ORDER BY path
