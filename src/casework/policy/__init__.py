"""Judges a call by the rules."""
