"""A real Neo4j Community server, run from jars in the user's cache."""
