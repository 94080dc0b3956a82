"""A pretend shop and payment provider that keeps its own books. It imports only `contracts`."""
