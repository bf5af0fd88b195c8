"""The types that a page itself suggests."""
