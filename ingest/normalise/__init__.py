"""Titles, attributes and values in one form."""
