"""Read a document with the models: its names, what they refer to, and the facts that it states."""
