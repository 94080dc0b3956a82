from datetime import timedelta
from functools import partial

from casework.contracts.reads import Records
from casework.contracts.tools import Contract, Outcome, Tool

store_contract = partial(Contract, version=1, deduplicates_for=timedelta(hours=24))


class StoreTool(Tool):
    """A write to the store, which answers for each idempotency key with a receipt."""

    def look_up(self, records: Records, key: str) -> Outcome | None:
        receipt = records.receipt(key)
        return Outcome(status="succeeded", reference=receipt.reference) if receipt else None
