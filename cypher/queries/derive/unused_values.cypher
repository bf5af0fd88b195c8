// Values that no page has any more.
MATCH (v:Value) WHERE v.kg_id IS NOT NULL AND NOT (v)<-[:HAS_VALUE]-()
RETURN v.kg_id AS id
