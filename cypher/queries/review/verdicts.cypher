// What judges decided. Verdicts have no edges, so they outlive the pages and types they are about.
MATCH (verdict:Verdict) WHERE verdict.kg_id IS NOT NULL AND verdict.entity <> ''
RETURN verdict.entity AS entity, verdict.type AS type, verdict.right AS right
ORDER BY verdict.judged, verdict.kg_id
