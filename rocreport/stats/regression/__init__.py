"""Fitting models, and the columns that they are fitted on."""
