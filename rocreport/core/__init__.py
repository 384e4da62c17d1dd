"""What every stage shares: small values, addresses, errors, limits and files."""
