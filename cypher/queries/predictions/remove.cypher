// Rows are [entity, type].
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (t:Type {kg_id: row[1]})
CALL (e, t) { MATCH (e)-[edge:IS_A {source: 'predicted'}]->(t) DELETE edge }
