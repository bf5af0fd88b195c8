"""A style and a guide for Neo4j Browser."""
