"""How the rows vary together, and the intervals that follow."""
