from datetime import timedelta

from casework import sdk


@sdk.read()
def credits(systems: sdk.Systems, customer_id: str) -> list[dict]:
    return systems.apis["credit"].get("customers", customer_id, "credits") or []


class CreditFacts(sdk.Facts):
    amount: sdk.Money


class GiveCredit(sdk.Tool):
    contract = sdk.Contract(
        name="give_credit",
        version=1,
        owner="Loyalty",
        facts=CreditFacts,
        confirm=False,
        deduplicates_for=timedelta(hours=24),
    )
    order_id: str
    amount: sdk.Money

    @property
    def subject(self) -> str:
        return self.order_id

    @property
    def moves(self) -> sdk.Money:
        return self.amount

    def describe(self) -> str:
        return f"Give {self.amount} of store credit for {self.order_id}"

    def check(self, situation: sdk.Situation) -> CreditFacts:
        if situation.records.order(self.order_id) is None:
            raise sdk.Blocked("not_found")
        if any(credit["order"] == self.order_id for credit in situation.records.read(credits)):
            raise sdk.Blocked("already_credited")
        return CreditFacts(amount=self.amount)

    def send(self, systems: sdk.Systems, customer_id: str, *, key: str, basis: str) -> None:
        body = {"order": self.order_id, "amount": self.amount.amount, "currency": self.amount.currency}
        systems.apis["credit"].post("customers", customer_id, "credits", body=body, key=key)

    def look_up(self, records: sdk.Records, key: str) -> sdk.Outcome | None:
        made = [credit for credit in records.read(credits) if credit["key"] == key]
        return sdk.Outcome(status="succeeded", reference=made[0]["id"]) if made else None


@sdk.procedure("credit.request")
def late_delivery_credit(turn: sdk.Turn) -> sdk.Step:
    for order in turn.records.orders():
        if any(s.delivered_at and s.expected_at and s.delivered_at > s.expected_at for s in order.shipments):
            turn.about(order)
            return sdk.Propose(GiveCredit(order_id=order.id, amount=order.shipping), then="credit_given")
    return sdk.HandOff(sdk.Reason.AMBIGUOUS_EVIDENCE, note="No order arrived late.")
