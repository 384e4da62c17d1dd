"""Distributions, quantiles and roots."""
