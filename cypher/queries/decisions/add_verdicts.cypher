// Verdicts are only ever added, so that undoing one brings back the one before it.
UNWIND $rows AS row
CREATE (verdict:Verdict)
SET verdict = row, verdict.judged = datetime.transaction()
