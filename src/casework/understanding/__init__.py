"""Reads customers' messages with the local model: needs, language, entities and tone."""
