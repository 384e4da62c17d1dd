"""A column of cells, to what it means."""
