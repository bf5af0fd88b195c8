// Rows are [the id that a redirect had in format 1, the one that it has now].
UNWIND $rows AS row
MATCH (alias:Alias {kg_id: row[0]})
SET alias.kg_id = row[1]
