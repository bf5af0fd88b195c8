"""Named entity recognition, from tagged sentences or from a dictionary alone."""
