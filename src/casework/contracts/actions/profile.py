from collections.abc import Iterator

from casework.contracts.actions.store import StoreTool, store_contract
from casework.contracts.assurance import Assurance
from casework.contracts.ports import Systems
from casework.contracts.reads import Records
from casework.contracts.records import Customer
from casework.contracts.tools import Blocked, Facts, Form, Outcome, Previous, Situation, squashed

MAX_NAME = 80


class UpdateProfile(StoreTool):
    contract = store_contract(
        name="update_profile",
        owner="Accounts",
        facts=Facts,
        reads=("customer",),
        changes="customer",
        confirm=False,
    )

    customer_id: str
    name: str
    previous: Previous

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Customer):
            yield Form({"customer_id": record.id, "previous": record.name})

    @property
    def subject(self) -> str:
        return self.customer_id

    def describe(self) -> str:
        return f"Change the display name from “{self.previous}” to “{self.name}”"

    def check(self, situation: Situation) -> Facts:
        customer = situation.records.customer()
        if customer.id != self.customer_id:
            raise Blocked("not_found")
        if customer.name != self.previous:
            raise Blocked("edited_since")
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= MAX_NAME):
            raise Blocked("bad_name")
        return Facts()

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.customers.update_profile(customer_id, name=self.name, expected_name=self.previous, key=key)

    def undo(self) -> "UpdateProfile":
        return UpdateProfile(customer_id=self.customer_id, name=self.previous, previous=self.name)

    def comes_to(self) -> str:
        return squashed(self.name)

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "name_changed", {}


class StopMarketing(StoreTool):
    contract = store_contract(
        name="stop_marketing",
        owner="Accounts",
        reads=("customer",),
        changes="customer",
        confirm=False,
        assurance=Assurance.EMAIL_MATCH,
    )

    customer_id: str

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterator[Form]:
        if isinstance(record, Customer) and record.marketing:
            yield Form({"customer_id": record.id})

    @property
    def subject(self) -> str:
        return self.customer_id

    def describe(self) -> str:
        return "Stop marketing mail to this customer"

    def check(self, situation: Situation) -> Facts:
        customer = situation.records.customer()
        if customer.id != self.customer_id:
            raise Blocked("not_found")
        if customer.marketing is None:
            raise Blocked("by_hand")
        return Facts()

    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None:
        systems.customers.stop_marketing(customer_id, key=key)

    def look_up(self, records: Records, key: str) -> Outcome | None:
        if records.customer().marketing is False:  # Shopify gives no receipt for it
            return Outcome(status="succeeded", reference=self.customer_id)
        return super().look_up(records, key)

    def closing_reply(self) -> tuple[str, dict[str, object]]:
        return "marketing_stopped", {}
