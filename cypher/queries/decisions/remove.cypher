// Rows are the ids of verdicts and edits.
UNWIND $rows AS id
OPTIONAL MATCH (verdict:Verdict {kg_id: id})
OPTIONAL MATCH (edit:Edit {kg_id: id})
DETACH DELETE verdict, edit
