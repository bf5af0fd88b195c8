// A row for each index or constraint that Neo4j did not start with.
SHOW INDEXES YIELD type WHERE type <> 'LOOKUP'
