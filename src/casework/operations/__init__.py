"""The one way to an outside system: validation, approvals, the ledger and the executor."""
