"""The only package that calls a language model. What comes back is a claim, and never a fact."""
