// Each value's text, and the links that pages gave it.
MATCH (v:Value) WHERE v.kg_id IS NOT NULL
RETURN v.kg_id AS id, v.name AS text,
  [(v)<-[fact:HAS_VALUE]-() WHERE fact.link IS NOT NULL | fact.link] AS links
