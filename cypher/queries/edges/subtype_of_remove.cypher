// Rows are [child, parent].
UNWIND $rows AS row
MATCH (child:Type {kg_id: row[0]}), (parent:Type {kg_id: row[1]})
CALL { WITH child, parent MATCH (child)-[r:SUBTYPE_OF]->(parent) DELETE r }
