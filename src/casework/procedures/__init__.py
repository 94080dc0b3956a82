"""What to do for each need. A procedure is a plain function: it reads the turn and returns the next step."""

from casework.procedures import charges, duplicates, general, refunds, subscriptions

__all__ = ["charges", "duplicates", "general", "refunds", "subscriptions"]
