"""Whole follow-up times: concordance, risk over time, and tests between two groups."""
