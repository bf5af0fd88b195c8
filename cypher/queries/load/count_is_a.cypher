// How many IS_A edges each source gave.
MATCH ()-[edge:IS_A]->() WHERE edge.source IS NOT NULL
RETURN toString(edge.source) AS source, count(*) AS edges
