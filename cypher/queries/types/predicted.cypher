// Those of the types $ids that a model gave to any entity.
UNWIND $ids AS id
MATCH (t:Type {kg_id: id}) WHERE EXISTS { (t)<-[:IS_A {source: 'predicted'}]-() }
RETURN id
