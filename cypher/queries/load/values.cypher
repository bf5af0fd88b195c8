// One row an attribute, with those of its values that this batch uses: id, text, and the date or
// quantity that the text states, if any.
UNWIND $rows AS row
MERGE (a:Attribute {kg_id: row.id})
ON CREATE SET a.name = row.name
WITH a, row
UNWIND row.values AS value
MERGE (v:Value {kg_id: value[0]})
ON CREATE SET v.name = value[1], v.attribute = row.name, v.date = date(value[2].date),
  v.date_precision = value[2].date_precision, v.number = value[2].number, v.unit = value[2].unit
MERGE (v)-[:OF_ATTRIBUTE]->(a)
