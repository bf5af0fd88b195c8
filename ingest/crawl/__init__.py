"""Polite, resumable spiders that save pages into a folder that `kg ingest` reads."""
