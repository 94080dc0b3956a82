"""What to do for each need. A procedure is a plain function: it reads the turn and returns the next step."""

from casework.procedures import (
    accounts,
    changes,
    charges,
    deliveries,
    duplicates,
    general,
    refunds,
    returns,
    subscriptions,
)

__all__ = [
    "accounts",
    "changes",
    "charges",
    "deliveries",
    "duplicates",
    "general",
    "refunds",
    "returns",
    "subscriptions",
]
