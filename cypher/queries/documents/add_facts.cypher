// Relations from text. Infobox facts are never RELATED edges.
UNWIND $rows AS row
MATCH (head:Entity {kg_id: row.head}), (tail:Entity {kg_id: row.tail})
CREATE (head)-[fact:RELATED]->(tail)
SET fact = row.properties
