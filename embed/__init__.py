"""Metapath walks and metapath2vec on a snapshot."""
