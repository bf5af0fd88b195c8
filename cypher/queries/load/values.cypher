// One row an attribute, with those of its values that this batch uses.
UNWIND $rows AS row
MERGE (a:Attribute {kg_id: row.id})
ON CREATE SET a.name = row.name
WITH a, row
UNWIND row.values AS value
MERGE (v:Value {kg_id: value[0]})
ON CREATE SET v.name = value[1], v.attribute = row.name
MERGE (v)-[:OF_ATTRIBUTE]->(a)
