// Rows are [value, its date or quantity]. A property of that name that a user set stays.
UNWIND $rows AS row
MATCH (v:Value {kg_id: row[0]})
SET v.date = coalesce(v.date, date(row[1].date)),
  v.date_precision = coalesce(v.date_precision, row[1].date_precision),
  v.number = coalesce(v.number, row[1].number), v.unit = coalesce(v.unit, row[1].unit)
