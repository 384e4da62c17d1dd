"""All that the command does, for Python programs and notebooks."""
