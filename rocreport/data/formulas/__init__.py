"""Computing formulas, a whole column at a time."""
