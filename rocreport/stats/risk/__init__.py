"""How good predicted risks are."""
