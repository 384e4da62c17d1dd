"""Which rows are analysed, and what is frozen."""
