// An entity has one edge to a type, so a seed takes the place of a prediction.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
MERGE (e)-[edge:IS_A]->(t)
SET edge += {source: row[2], confidence: 1.0, candidate: null, run: null}
