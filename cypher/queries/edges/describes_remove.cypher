// Rows are [attribute, type].
UNWIND $rows AS row
MATCH (:Attribute {kg_id: row[0]})-[r:DESCRIBES]->(:Type {kg_id: row[1]})
DELETE r
