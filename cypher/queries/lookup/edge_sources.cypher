// How many IS_A edges each source gave, the largest first.
MATCH (e:Entity)-[edge:IS_A]->(:Type) WHERE e.kg_id IS NOT NULL
RETURN edge.source + coalesce(', from ' + edge.candidate, '') AS source, count(*) AS edges,
  avg(edge.confidence) AS confidence
ORDER BY edges DESC, source
