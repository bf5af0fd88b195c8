"""Pipelines that change what the graph stores."""
