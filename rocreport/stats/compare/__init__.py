"""Two or more tests on the same patients."""
