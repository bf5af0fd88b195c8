// Delete the values $rows.
UNWIND $rows AS id
MATCH (v:Value {kg_id: id})
DETACH DELETE v
