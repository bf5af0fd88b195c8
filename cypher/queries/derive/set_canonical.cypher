// Rows are [attribute, canonical name].
UNWIND $rows AS row
MATCH (a:Attribute {kg_id: row[0]})
SET a.canonical = row[1]
