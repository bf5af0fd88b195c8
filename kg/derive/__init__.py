"""What follows from the stored pages: seed types, the hierarchy and references."""
