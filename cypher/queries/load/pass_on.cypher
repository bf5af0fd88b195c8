// Rows are [entity, properties, labels]: what users had put on the entities that it replaces.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: row[0]})
SET e += row[1]
FOREACH (label IN row[2] | SET e:$(label))
