"""Readers of wikitext and wiki HTML."""
