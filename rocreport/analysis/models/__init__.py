"""Models: one path that fits, validates and applies them, with a family for each outcome."""
