"""Score pages that are not in the graph, as if they had been loaded into it."""
