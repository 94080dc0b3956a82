"""Bringing the help content that a business already has into its workspace."""
