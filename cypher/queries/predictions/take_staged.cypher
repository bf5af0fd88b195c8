// One staged batch, which is gone once this transaction commits.
MATCH (batch:KgPending)
WITH batch, batch.changes AS changes LIMIT 1
DELETE batch
RETURN changes
