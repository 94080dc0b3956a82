"""What the model is shown of a conversation and its customer. All that it may point at has a number."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from casework.assistant.consulting import UNREADABLE, Consultant
from casework.cases.models import Conversation, Message
from casework.contracts import clock, references
from casework.contracts.accounts import Account
from casework.contracts.dialogue import IS_THAT_IT, OFFER, VAGUE, Dialogue, Entry
from casework.contracts.needs import SOCIAL
from casework.contracts.reading import Reading
from casework.contracts.records import Invoice, Order, OrderLine, Subscription
from casework.llm.redaction import Hidden
from casework.understanding.slots import naming
from casework.understanding.slots.wording import Wording

T = TypeVar("T")
Shown = Order | Invoice | Subscription

# The most that are shown. An order that has been spoken of is shown besides.
ORDERS, INVOICES, PRODUCTS, VARIANTS, EARLIER = 8, 4, 4, 20, 6
_EARLIER_CHARACTERS, _DESCRIPTION = 600, 300
_STAGES = {
    "asking": "waits for the customer",
    "proving": "waits for proof of identity",
    "prepared": "waits for approval",
    "with_person": "with staff",
    "settled": "decided by staff",
}


class Scene:
    """It holds only what the conversation's assurance lets be read, and nothing that differs between runs."""

    def __init__(
        self,
        model: Consultant,
        conversation: Conversation,
        messages: Sequence[Message],
        dialogue: Dialogue,
        reading: Reading,
    ) -> None:
        self._model, self.dialogue, self._zone = model, dialogue, model.shift.workspace.config.hours.time_zone
        self.text = "\n".join(message.text for message in messages)
        self._earlier = [*conversation.messages.filter(id__lt=messages[0].id).reverse()[:EARLIER]][::-1]
        self.said = [self.text, *(m.text for m in self._earlier if m.author == Message.Author.CUSTOMER)]

        records = model.shift.records(conversation.assurance)
        records.prefetch("orders", "payments", "subscriptions", "invoices", "plans")
        words = naming.search_words(reading.own, Wording.of(reading.language))
        spoken = [topic.product for topic in dialogue.focus[:2] if topic.product]
        found = _known(lambda: records.products([*" ".join(spoken).split(), *words])) or []
        fit = {
            p.name: (p.name not in spoken, -sum(w in p.name.lower() for w in words), p.name) for p in found
        }
        self.products = sorted(found, key=lambda product: fit[product.name])[:PRODUCTS]

        orders, self._payments = _known(records.orders), _known(records.payments) or []
        self.blind, focus = orders is None, {topic.id for topic in dialogue.focus}
        self.invoices = sorted(_known(records.invoices) or [], key=lambda i: (i.at, i.id), reverse=True)
        subscriptions = sorted(_known(records.subscriptions) or [], key=lambda s: s.id)

        def matters(place: int, bill: Order | Invoice, most: int) -> bool:
            written = any(references.names(r, bill.id) for r in reading.entities.references)
            named = isinstance(bill, Order) and any(w in i.name.lower() for i in bill.lines for w in words)
            return place < most or written or bill.id in focus or (named and place < 3 * most)

        shown: list[Shown] = [
            *(order for place, order in enumerate(orders or []) if matters(place, order, ORDERS)),
            *(subscription for subscription in subscriptions if subscription.status != "cancelled"),
            *(invoice for place, invoice in enumerate(self.invoices) if matters(place, invoice, INVOICES)),
        ]
        self.records = dict(enumerate(shown, 1))
        self.plans = dict(enumerate(_known(records.plans) or [], 1))
        entries = dict.fromkeys(e for e in (*dialogue.agenda, dialogue.current) if e and e.need not in SOCIAL)
        self.requests = dict(enumerate(entries, 1))
        asked = dialogue.question
        # To choose one of these would be to say yes, or to choose a need as if the customer had.
        offered = asked and not asked.plan and asked.template not in (IS_THAT_IT, OFFER, *VAGUE)
        self.choices = dict(enumerate(asked.choices.items(), 1)) if asked and offered else {}

    def data(self) -> dict[str, Any]:
        hide = self._model.redactor.hide
        history = [{m.author: Hidden(hide(m.text)[:_EARLIER_CHARACTERS])} for m in self._earlier]
        hide(self.text)  # so that the records can be given the placeholders that name them
        data = {
            "desk_language": self._model.settings.language,
            "today": Hidden(f"{clock.now().astimezone(self._zone):%a %d %b %Y}"),
            "plans": {n: self._line(p.name, f"{p.price}/{p.interval}") for n, p in self.plans.items()},
            "records": {number: self._record(record) for number, record in self.records.items()},
            "products": [
                self._line(p.name, self._goods(p.description[:_DESCRIPTION]), self._options(p.variants))
                for p in self.products
            ],
            "history": history,
            "requests": {number: self._request(entry) for number, entry in self.requests.items()},
            "choices": {number: label for number, (label, _) in self.choices.items()},
        }
        return {name: value for name, value in data.items() if value} | {"message": self.text}

    def _goods(self, name: str) -> str:
        return self._model.redactor.hide(name, goods=True)

    def _line(self, name: str, *facts: object) -> Hidden:
        """The facts are dates, sums and states, or have been hidden already."""
        return Hidden(", ".join(map(str, filter(None, [self._goods(name), *facts]))))

    def _day(self, what: str, at: datetime | None) -> str:
        return f"{what} {at.astimezone(self._zone):%a %d %b %y}" if at else ""

    def _options(self, variants: Sequence[Any]) -> str:
        listed = "|".join(self._goods(variant.option) for variant in variants[:VARIANTS])
        return listed and f"options {listed}"

    def _aliases(self, record: Shown) -> str:
        """The placeholders by which the conversation names it."""
        own = [s.tracking_number for s in record.shipments] if isinstance(record, Order) else []
        own += [sent.id for sent in record.returns] if isinstance(record, Order) else []
        return "".join(
            f" {placeholder}"
            for placeholder, original in self._model.redactor.originals.items()
            if original in (record.id, *own) or references.names(original, record.id)
        )

    def _record(self, record: Shown) -> object:
        if isinstance(record, Subscription):
            ends = self._day("ends", record.cancels_at) or self._day("renews", record.period_ends_at)
            facts = (self._goods(record.plan.name), record.plan.price, record.status, ends)
            return self._line("", f"subscription{self._aliases(record)}", *facts)
        account = Account.of(record, self._payments)
        money = [
            record.total,
            len(account.payments) > 1 and f"charges {' + '.join(str(p.amount) for p in account.payments)}",
            account.refunds and "has a refund",
        ]
        if isinstance(record, Invoice):
            at = self._day(f"invoice{self._aliases(record)} of", record.at)
            return self._line("", at, *map(self._goods, account.goods), *money, record.due and "unpaid")
        arrivals = (self._day("arrived", parcel.delivered_at) for parcel in record.shipments)
        returns = (f"{sent.kind} {sent.status}" for sent in record.returns)
        placed = self._day(f"{self._aliases(record)} placed", record.placed_at).strip()
        status = "not shipped" if record.status == "processing" else record.status
        return {
            "order": self._line("", placed, status, *arrivals, *returns, *money),
            "items": {number: self._item(line) for number, line in enumerate(record.lines, 1)},
        }

    def _item(self, line: OrderLine) -> Hidden:
        name = f"{line.name} ({line.option})" if line.option else line.name
        return self._line(name, f"{line.quantity} x {line.price.major}", self._options(line.variants))

    def _request(self, entry: Entry) -> Hidden:
        about = (f"record {n}" for n, record in self.records.items() if record.id == entry.subject)
        return self._line("", entry.need, *about, _STAGES.get(entry.stage, entry.stage))


def _known(read: Callable[[], T]) -> T | None:
    with suppress(*UNREADABLE):
        return read()
    return None
