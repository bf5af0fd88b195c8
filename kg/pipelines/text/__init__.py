"""Pipelines that grow the graph from text."""
