"""`verify` and `diff`, which open reports that nobody need trust."""
