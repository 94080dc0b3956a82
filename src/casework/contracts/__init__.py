"""The vocabulary that every other package shares, and the public API. No Django and no I/O."""
