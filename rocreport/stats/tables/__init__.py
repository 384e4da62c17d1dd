"""Proportions and ratios of a 2x2 table."""
