"""Contacts, conversations and cases, with the state table and budgets."""
