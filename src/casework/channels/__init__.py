"""Doors for customers."""
