// Each procedure, and whether it reads, writes or manages the server.
SHOW PROCEDURES YIELD name, mode
