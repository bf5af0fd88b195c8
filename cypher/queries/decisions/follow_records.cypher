// Rows are [verdict or edit, its anchors, the entity that a verdict is about now].
UNWIND $rows AS row
OPTIONAL MATCH (verdict:Verdict {kg_id: row[0]})
OPTIONAL MATCH (edit:Edit {kg_id: row[0]})
WITH row, coalesce(verdict, edit) AS decision
SET decision.anchors = row[1], decision.entity = row[2]
