// Rows are [value, entity].
UNWIND $rows AS row
MATCH (:Value {kg_id: row[0]})-[r:REFERS_TO]->(:Entity {kg_id: row[1]})
DELETE r
