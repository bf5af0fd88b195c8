"""The Neo4j layer: queries, connection, schema and snapshot."""
