// Any Entity node that kg did not create.
MATCH (e:Entity) WHERE e.kg_id IS NULL
RETURN true AS found LIMIT 1
