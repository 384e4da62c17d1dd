"""The sentences of the methods section, by topic."""
