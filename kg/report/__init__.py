"""One self-contained HTML page on a graph's types. It has no scripts."""
