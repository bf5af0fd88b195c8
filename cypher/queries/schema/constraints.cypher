// kg_id is the key of every node that kg owns. Nodes without it are never changed.
// Indexes come first: after an import, one scan fills them all while constraints are checked.
CREATE INDEX kg_ring IF NOT EXISTS FOR ()-[r:HAS_VALUE]-() ON (r.ring);
CREATE INDEX kg_entity_name IF NOT EXISTS FOR (n:Entity) ON (n.name);
CREATE INDEX kg_entity_title IF NOT EXISTS FOR (n:Entity) ON (n.title);
CREATE INDEX kg_entity_key IF NOT EXISTS FOR (n:Entity) ON (n.key);
CREATE INDEX kg_value_date IF NOT EXISTS FOR (n:Value) ON (n.date);
CREATE INDEX kg_value_number IF NOT EXISTS FOR (n:Value) ON (n.number);
CREATE INDEX kg_attribute_canonical IF NOT EXISTS FOR (n:Attribute) ON (n.canonical);
CREATE INDEX kg_type_name IF NOT EXISTS FOR (n:Type) ON (n.name);
CREATE INDEX kg_alias_key IF NOT EXISTS FOR (n:Alias) ON (n.key);
CREATE INDEX kg_record_key IF NOT EXISTS FOR (n:Record) ON (n.key);
CREATE INDEX kg_record_target IF NOT EXISTS FOR (n:Record) ON (n.target_key);

CREATE CONSTRAINT kg_record IF NOT EXISTS FOR (n:Record) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_edit IF NOT EXISTS FOR (n:Edit) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_graph IF NOT EXISTS FOR (n:KgGraph) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_entity IF NOT EXISTS FOR (n:Entity) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_value IF NOT EXISTS FOR (n:Value) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_attribute IF NOT EXISTS FOR (n:Attribute) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_type IF NOT EXISTS FOR (n:Type) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_alias IF NOT EXISTS FOR (n:Alias) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_verdict IF NOT EXISTS FOR (n:Verdict) REQUIRE n.kg_id IS UNIQUE;
CREATE CONSTRAINT kg_document IF NOT EXISTS FOR (n:Document) REQUIRE n.kg_id IS UNIQUE;

CALL db.awaitIndexes(86400);
