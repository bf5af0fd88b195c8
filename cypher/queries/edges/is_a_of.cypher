// As edges/is_a, for the entities $rows.
UNWIND $rows AS id
MATCH (e:Entity {kg_id: id})-[edge:IS_A]->(t) USING INDEX SEEK e:Entity(kg_id)
WHERE edge.source IN ['given', 'title', 'infobox', 'review'] AND t.kg_id IS NOT NULL
RETURN id, t.kg_id, edge.source
