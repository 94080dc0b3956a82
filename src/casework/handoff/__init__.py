"""Giving a case to a person: triggers, queues and the packet."""
