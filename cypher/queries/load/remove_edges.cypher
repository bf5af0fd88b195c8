// Rows are [entity, the element ids of some of its IS_A edges].
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]})-[r:IS_A]->() USING INDEX SEEK e:Entity(kg_id)
WHERE elementId(r) IN row[1]
DELETE r
