// Rows are [alias, entity].
UNWIND $rows AS row
MATCH (:Alias {kg_id: row[0]})-[r:ALIAS_OF]->(:Entity {kg_id: row[1]})
DELETE r
