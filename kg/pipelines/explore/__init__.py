"""Pipelines that look things up."""
