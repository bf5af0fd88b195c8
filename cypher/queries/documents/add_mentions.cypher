// A mention that matches no page makes an entity.
MATCH (d:Document {kg_id: $document})
UNWIND $rows AS row
MERGE (e:Entity {kg_id: row.entity})
ON CREATE SET e.source = 'text', e.key = row.key
CREATE (d)-[mention:MENTIONS]->(e)
SET mention = row.properties
