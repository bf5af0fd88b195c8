// Rows are [child, parent].
UNWIND $rows AS row
MATCH (:Type {kg_id: row[0]})-[r:SUBTYPE_OF]->(:Type {kg_id: row[1]})
DELETE r
