// A later verdict on a pair replaces the earlier one.
UNWIND $rows AS row
MERGE (verdict:Verdict {kg_id: row.id})
WITH verdict, row WHERE verdict.right IS NULL OR verdict.right <> row.right
SET verdict.name = row.name, verdict.entity = row.entity, verdict.type = row.type,
  verdict.right = row.right, verdict.judged = datetime()
