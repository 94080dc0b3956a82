"""Finding the approved passage that answers a question."""
