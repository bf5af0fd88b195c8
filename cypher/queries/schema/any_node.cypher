// A row if the database has a node.
MATCH (n) RETURN true AS found LIMIT 1
