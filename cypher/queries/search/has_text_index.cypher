// A row if search/text_index has been run.
SHOW FULLTEXT INDEXES YIELD name, state WHERE name = 'kg_text' AND state = 'ONLINE'
