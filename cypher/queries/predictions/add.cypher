// Rows are [entity, type, confidence, candidate]. An edge that is there, from any source, stays.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
MERGE (e)-[edge:IS_A]->(t)
ON CREATE SET edge = {source: 'predicted', confidence: row[2], candidate: row[3], run: $run}
