// An entity from text lasts as long as some document mentions it.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: id}) WHERE e.source = 'text' AND NOT (e)<-[:MENTIONS]-()
DETACH DELETE e
