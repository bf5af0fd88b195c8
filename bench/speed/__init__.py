"""Speed as ratios, with both sides measured in one run. See docs/scale.md."""
