"""Typing models, with their paths, calibration, taxonomy and metrics."""
