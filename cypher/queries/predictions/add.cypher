// Rows are [entity, type, confidence, candidate]. An edge from any other source stays as it is.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
MERGE (e)-[edge:IS_A]->(t)
ON CREATE SET edge.source = 'predicted'
WITH edge, row WHERE edge.source = 'predicted'
SET edge.confidence = row[2], edge.candidate = row[3], edge.run = $run
