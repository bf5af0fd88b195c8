// Those of the values $rows that no page has any more. They are deleted, unless a user added an
// edge, a label, or a property that is not among $own.
UNWIND $rows AS id
MATCH (v:Value {kg_id: id})
WHERE COUNT { (v)<-[:HAS_VALUE]-() } = 0 OR NOT EXISTS { (v)<-[fact]-() WHERE fact.ring + '' IS NOT NULL }
CALL (v) {
  WITH v WHERE size(labels(v)) = 1 AND all(name IN keys(v) WHERE name IN $own) AND NOT EXISTS {
    MATCH (v)-[r]-() WHERE any(name IN keys(r) WHERE name <> 'source')
      OR NOT (type(r) = 'OF_ATTRIBUTE' OR coalesce(r.source, '') IN ['link', 'name', 'text'])
  }
  DETACH DELETE v
}
RETURN id
