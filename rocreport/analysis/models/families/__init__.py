"""One family of regression for each outcome."""
