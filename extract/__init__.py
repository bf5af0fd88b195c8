"""Text: entity recognition, linking and relations."""
