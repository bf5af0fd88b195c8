// Every verdict and edit, the oldest first.
CALL () {
  MATCH (d:Verdict) WHERE d.kg_id IS NOT NULL RETURN d, 'type' AS action, d.judged AS made
  UNION ALL
  MATCH (d:Edit) WHERE d.kg_id IS NOT NULL RETURN d, d.action AS action, d.made AS made
}
RETURN d.kg_id AS id, action, d.anchors AS anchors, d.entity AS entity, d.new_title AS title,
  made, d.subject AS subject, d.type AS type, d.right AS right
ORDER BY made, id
