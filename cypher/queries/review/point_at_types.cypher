// A verdict names its type, whose id changes when synonyms do. $types maps each name to its id.
MATCH (verdict:Verdict) WHERE verdict.kg_id IS NOT NULL
SET verdict.type_id = $types[verdict.type]
