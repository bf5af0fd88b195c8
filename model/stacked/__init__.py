"""The default model: boosted trees over signals from paths, text and embeddings."""
