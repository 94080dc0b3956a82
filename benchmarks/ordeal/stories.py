"""The cases of a run: what each customer paid, what they are owed, and what befalls them."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import count

from casework.contracts import clock
from casework.sandbox.world import World

AUTO_LIMIT = 7500
KINDS = {
    "automatic": 6,
    "approved": 2,
    "two_approvers": 2,
    "two_conversations": 3,
    "three_captures": 2,
    "partial": 2,
    "partial_in_two_conversations": 1,
    "partial_by_staff": 2,
    "colleague_before_approval": 1,
    "colleague_any_time": 1,
    "colleague_in_race_window": 1,
    "partial_in_race_window": 1,
}
FATES = {"succeeds": 22, "fails": 1, "succeeds_then_fails": 2}
COMPLAINTS = (
    "I was charged twice for {order}",
    "You have billed me two times for {order}.",
    "There is a duplicate charge on my card for order {order}",
)
ASKS_FOR_A_PART = "Please refund ${dollars} of {order}"
ASKS_FOR_A_PERSON = "I want to speak to a person about {order}"


@dataclass(frozen=True)
class Story:
    number: int
    kind: str
    price: int
    owed: int
    captures: int
    text: str
    fate: str = "succeeds"  # what the bank does with its refunds
    colleague_picks: int = 0  # which capture a colleague refunds

    @property
    def customer(self):
        return f"cus_{self.number}"

    @property
    def order(self):
        return f"ORD-{self.number}"

    @property
    def payments(self):
        return [f"pay_{self.number}_{n}" for n in range(self.captures)]

    @property
    def by_staff(self):
        return self.kind == "partial_by_staff"

    def world(self):
        paid = clock.now() - timedelta(days=3)
        customer = {"id": self.customer, "name": "Ana Reyes", "email": f"{self.customer}@example.com"}
        items = [{"name": "Copper kettle", "price": self.price}]
        order = {"id": self.order, "customer": self.customer, "placed": paid, "status": "shipped"}
        payments = [
            {"id": id, "order": self.order, "amount": self.price, "at": paid + timedelta(seconds=4 * n)}
            for n, id in enumerate(self.payments)
        ]
        return World(
            now=clock.now(),
            customers=[customer | {"region": "US"}],
            orders=[order | {"total": self.price, "items": items}],
            payments=payments,
        )


def deal(weights, random):
    """An endless shuffled deck, so that even a short run meets every card."""
    while True:
        deck = [card for card, copies in weights.items() for _ in range(copies)]
        random.shuffle(deck)
        yield from deck


def write(random):
    fates = deal(FATES, random)
    for number, kind in zip(count(10001), deal(KINDS, random)):
        if kind.startswith("partial"):
            # Small enough that the provider would pay it several times over.
            owed, price, captures = 100 * random.randint(5, 20), random.randint(9000, 30000), 1
            text = ASKS_FOR_A_PERSON if kind == "partial_by_staff" else ASKS_FOR_A_PART
        else:
            large = kind in ("approved", "two_approvers", "colleague_before_approval")
            price = random.randint(AUTO_LIMIT + 1, 30000) if large else random.randint(500, AUTO_LIMIT)
            captures = 3 if kind == "three_captures" else 2
            owed, text = price * (captures - 1), random.choice(COMPLAINTS)
        fate = "succeeds" if "colleague" in kind or "race" in kind else next(fates)
        text = text.format(order=f"ORD-{number}", dollars=owed // 100)
        yield Story(number, kind, price, owed, captures, text, fate, random.randrange(captures))
