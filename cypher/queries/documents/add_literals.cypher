// Facts whose value is a date, a quantity or a common noun. Each has a node of its own.
MATCH (d:Document {kg_id: $document})
UNWIND $rows AS row
MATCH (head:Entity {kg_id: row.head})
CREATE (head)-[fact:RELATED]->(value:Literal)<-[:STATES]-(d)
SET fact = row.properties, value = row.tail, value.date = date(row.tail.date)
