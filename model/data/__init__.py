"""The graph as a model sees it."""
