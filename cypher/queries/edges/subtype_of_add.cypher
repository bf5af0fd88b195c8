// Rows are [child, parent, source].
UNWIND $rows AS row
MATCH (child:Type {kg_id: row[0]}), (parent:Type {kg_id: row[1]})
MERGE (child)-[r:SUBTYPE_OF]->(parent)
SET r.source = row[2]
