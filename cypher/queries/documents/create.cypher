// Runs after documents/remove.
CREATE (d:Document) SET d = $document
