"""Who is a case, with what weight."""
