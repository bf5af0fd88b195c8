// Rows are [entity, value, what users had put on that fact before it was written again].
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]}), (v:Value {kg_id: row[1]})
CALL (e, v, row) { MATCH (e)-[fact:HAS_VALUE]->(v) SET fact += row[2] }
