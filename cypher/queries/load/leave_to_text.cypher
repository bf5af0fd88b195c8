// Rows are [an entity that was set aside, its id from now on]. It has no record left, but
// documents mention it, so it becomes an entity from text.
UNWIND $rows AS row
MATCH (e:Entity {kg_id: '~' + row[0]})
CALL (e) {
  MATCH (e)-[r]-() WHERE NOT type(r) IN ['MENTIONS', 'RELATED']
  DELETE r
}
SET e = {kg_id: row[1], source: 'text', key: e.key, name: e.name, title: e.name}
