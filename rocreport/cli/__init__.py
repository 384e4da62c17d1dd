"""The command: its arguments, its exit status, and what a terminal shows."""
