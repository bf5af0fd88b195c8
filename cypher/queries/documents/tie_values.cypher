// Rows are [value, entity]: the value is the name of an entity from text. A name that several
// entities have is tied to the first of them only.
UNWIND $rows AS row
MATCH (v:Value {kg_id: row[0]}), (e:Entity {kg_id: row[1]})
WHERE NOT EXISTS { (v)-[:REFERS_TO]->() }
CREATE (v)-[:REFERS_TO {source: 'text'}]->(e)
