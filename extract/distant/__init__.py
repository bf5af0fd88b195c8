"""Training examples that the graph labels by itself: its infoboxes, laid over its abstracts."""
