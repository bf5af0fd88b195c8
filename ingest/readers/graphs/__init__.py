"""Readers of graphs: edge lists, RDF and Neo4j's import files."""
