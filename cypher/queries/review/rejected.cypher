// The [entity, type] pairs that judges found wrong, under the ids that those types have now.
// Synonyms may bring two verdicts on one pair together, and then the later one holds.
MATCH (verdict:Verdict) WHERE verdict.type_id IS NOT NULL
WITH verdict ORDER BY verdict.judged, verdict.kg_id
WITH verdict.entity AS entity, verdict.type_id AS type, last(collect(verdict.right)) AS right
WHERE NOT right
RETURN entity, type
