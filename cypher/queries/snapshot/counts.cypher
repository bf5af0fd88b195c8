// How many there are of what a snapshot holds. Neo4j keeps these counts, so they cost nothing.
MATCH (:Entity) RETURN count(*) AS count
UNION ALL
MATCH (:Value) RETURN count(*) AS count
UNION ALL
MATCH (:Attribute) RETURN count(*) AS count
UNION ALL
MATCH (:Type) RETURN count(*) AS count
UNION ALL
MATCH ()-[:HAS_VALUE]->() RETURN count(*) AS count
UNION ALL
MATCH ()-[:IS_A]->() RETURN count(*) AS count
UNION ALL
MATCH ()-[:DESCRIBES]->() RETURN count(*) AS count
UNION ALL
MATCH ()-[:SUBTYPE_OF]->() RETURN count(*) AS count
UNION ALL
MATCH ()-[:REFERS_TO]->() RETURN count(*) AS count
