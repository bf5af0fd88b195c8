// Delete those of the values $rows that no page has any more.
UNWIND $rows AS id
MATCH (v:Value {kg_id: id}) WHERE NOT (v)<-[:HAS_VALUE]-()
DETACH DELETE v
RETURN id
