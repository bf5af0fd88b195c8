// Rows are [entity, type, confidence]. An edge that is already there, from any source, stays.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
MERGE (e)-[edge:IS_A]->(t)
ON CREATE SET edge.source = 'predicted', edge.confidence = row[2], edge.run = $run
