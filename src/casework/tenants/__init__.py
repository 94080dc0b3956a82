"""Tenants, their staff and their keys."""
