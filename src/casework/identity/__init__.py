"""Knowing who is writing: whose an address is, and step-up by code or link."""
