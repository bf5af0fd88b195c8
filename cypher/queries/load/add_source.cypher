// The same page, unchanged, came from one more source.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: id}) WHERE NOT $source IN e.sources
SET e.sources = e.sources + $source
