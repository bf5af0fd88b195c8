"""Relations between two entities of one sentence."""
