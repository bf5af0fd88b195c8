"""From scores to confidences, and which predictions to write."""
