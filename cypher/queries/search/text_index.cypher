// This analyzer makes a token of each Chinese character. The cjk one makes pairs, and finds no single one.
CREATE FULLTEXT INDEX kg_text IF NOT EXISTS FOR (n:Entity|Alias) ON EACH [n.key, n.title, n.abstract]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}};

CALL db.awaitIndex('kg_text', 86400);
