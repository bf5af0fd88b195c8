// Those of the [value, entity] pairs $rows in which the entity has the value. A fact's ring starts
// with its value's id.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[1]}) USING INDEX SEEK e:Entity(kg_id)
WHERE row[0] IN [(e)-[fact:HAS_VALUE]->() | left(fact.ring, 32)]
RETURN collect(row) AS rows
