"""Pages as rows, and writing them to the graph."""
