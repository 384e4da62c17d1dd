"""What `make coverage` simulates. Each module lists its own in `SIMULATIONS`."""
