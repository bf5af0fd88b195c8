"""Measuring and explaining a model's predictions."""
