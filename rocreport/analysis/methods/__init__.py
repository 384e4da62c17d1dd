"""What is computed. Each method names what it needs."""
