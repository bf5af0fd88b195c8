// The [entity, type] pairs that judges found wrong, under the ids that those types have now.
MATCH (verdict:Verdict {right: false}) WHERE verdict.type_id IS NOT NULL
RETURN verdict.entity, verdict.type_id
