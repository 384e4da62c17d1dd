"""The tree of results, by topic."""
