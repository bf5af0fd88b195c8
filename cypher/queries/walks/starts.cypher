// Up to $count entities with facts, from the id $point on and round to the beginning.
UNWIND [[$point, 'g'], ['', $point]] AS arc
MATCH (e:Entity) WHERE e.kg_id >= arc[0] AND e.kg_id < arc[1] AND (e)-[:HAS_VALUE]->()
RETURN e.kg_id AS id LIMIT $count
