"""Pipelines that embed, train, predict and explain."""
