"""Who counts as a case, how rows vary together, and the intervals that follow."""
