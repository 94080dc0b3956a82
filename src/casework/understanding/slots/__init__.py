"""Typed slots: each finds its value in what the customer has said, against their own records, or asks."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, Literal

from casework.contracts import addresses
from casework.contracts.accounts import Account
from casework.contracts.dialogue import CORRECTION
from casework.contracts.goods import Product
from casework.contracts.money import Money
from casework.contracts.records import (
    Destination,
    Invoice,
    ItemChange,
    Order,
    OrderLine,
    Plan,
    Subscription,
    Variant,
)
from casework.contracts.slots import Aspect, Remedy, Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Topic, Turn
from casework.understanding.slots import (
    bills,
    items,
    periods,
    phrases,
    plans,
    postal,
    products,
    sense,
    variants,
)
from casework.understanding.slots.bills import Search
from casework.understanding.slots.items import Units
from casework.understanding.slots.mentions import spoken_of
from casework.understanding.slots.wording import Wording

WHAT_ADDRESS, WHAT_NAME = "what_address", "what_name"
_ASPECTS: tuple[Aspect, ...] = ("price", "options")
_BARE_SUM = 3  # words


class Filler:
    """The `Slots` of one turn."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._wording, self.pointed = turn, Wording.of(turn.language), False

    def order(self, *prefer: Callable[[Order], object]) -> Order:
        known = [Account(order, ()) for order in self._turn.records.orders()]
        search = self._search(known, paid=False)
        order = search.one([lambda account, fit=fit: fit(account.bill) for fit in prefer]).bill
        assert isinstance(order, Order)
        self._found(search, order, order)
        return order

    def bills(self) -> list[Account]:
        records = self._turn.records
        payments = records.payments()
        invoices = records.invoices() if not payments or any(not p.order_id for p in payments) else []
        known: list[Order | Invoice] = [*records.orders(), *invoices]
        return sorted((Account.of(bill, payments) for bill in known), key=lambda a: a.at, reverse=True)

    def bill(
        self, *prefer: Callable[[Account], object], among: Sequence[Account] = (), paying_back: bool = False
    ) -> Account:
        search = self._search(among or self.bills(), paid=True)
        account = (search.to_pay_back if paying_back else search.one)(prefer)
        self._found(search, account, account.bill)
        return account

    def _search(self, known: Sequence[Account], *, paid: bool) -> Search:
        return Search(self._turn, self._wording, known, paid=paid)

    def _found(self, search: Search, subject: Account | Order, bill: Order | Invoice) -> None:
        self.pointed = search.pointed
        self._turn.about(subject)
        self._turn.lines = (
            tuple(line.id for line in self.named_lines(bill)) if isinstance(bill, Order) else ()
        )

    def subscription(self, *prefer: Callable[[Subscription], object]) -> Subscription:
        self._turn.about(found := plans.subscription(self._turn, self._wording, prefer))
        return found

    def plan(self, subscription: Subscription) -> Plan:
        return plans.plan(self._turn, subscription, self._wording)

    def items(self, order: Order, among: Mapping[str, int], *, whole: bool = False) -> dict[str, int]:
        units = items.settle(self._turn, order, among, self._wording, whole=whole)
        self._turn.lines = tuple(units)
        return units

    def named_lines(self, order: Order) -> list[OrderLine]:
        named = (spoken_of(words, order.lines, self._wording) for words in self._turn.said)
        return next(
            filter(None, ([m.line for m in some if m.how in ("named", "told")] for some in named)), []
        )

    def arrived(self) -> int | None:
        if any(self._wording.count(words.text) for words in self._turn.later):
            return None
        found = self._wording.find("only_came", self._wording.digits(self._turn.request.text))
        return int(re.sub(r"\D", "", found[0])) if found else None

    def product(self) -> Product | None:
        if found := products.product(self._turn, self._wording):
            self._turn.topic = products.topic(found, self.offers(found))
        return found

    def offers(self, product: Product) -> list[Variant]:
        return products.offers(self._turn, product, self._wording)

    def plans(self) -> list[Plan]:
        if len(found := plans.spoken_of(self._turn, self._wording)) == 1:
            self._turn.topic = Topic(id=f"plan {found[0].id}", kind="subscription", plan=found[0].id)
        return found

    def aspect(self) -> Aspect:
        text = self._turn.request.told("request")
        named = (aspect for aspect in _ASPECTS if self._wording.has(f"asks_{aspect}", text))
        return next(named, "")

    def every(self) -> bool:
        return self._wording.has("every", self._turn.request.told("request"))

    def hints_at_price(self) -> bool:
        return sense.wishes("price", self._turn.request)

    def item(self) -> OrderLine:
        order = self.order()
        named = self._gathered(order) or {}
        if len(named) != 1:
            raise items.which(order, named or order.units)
        return next(line for line in order.lines if line.id in named)

    def _gathered(self, order: Order) -> Units | None:
        return items.gather(self._turn, order, order.units, self._wording, whole=False)

    def variant(self, line: OrderLine, *, ask: bool = True) -> str:
        said = (words for words in self._turn.said if words.asked not in (items.HOW_MANY, "which_order"))
        option = next(
            filter(None, (variants.said_in(w, line, self._wording, swapping=ask) for w in said)), ""
        )
        option = option or variants.in_focus(self._turn, line, self._wording)
        # With no variants to go by, words for one say nothing of an item that was itself only a guess.
        guessed = (
            not (line.variants or self.pointed or self._turn.later) and len(self._turn.records.orders()) > 1
        )
        if ask and (guessed or not option):
            raise variants.ask_for(line)
        return option

    def changes(self, order: Order) -> list[ItemChange]:
        return variants.changes(self._turn, order, self._wording)

    def address(self, order: Order | Destination | None = None) -> str:
        old, country = (order.address, order.country) if order else ("", "")
        current = postal.find(old, self._wording) or postal.Postal()
        new = current
        for words in reversed(self._turn.said):
            text = words.told("request", "background")
            if given := postal.find(text, self._wording, old=old):
                # A street alone keeps the town that was just given, or the order's if it is the same street.
                same = not given.place and (new is not current or given.road == current.road)
                kept = {"place": new.place, "recipient": given.recipient or new.recipient}
                kept |= (
                    {"flat": new.flat, "unit": new.unit}
                    if given.road == new.road and not (given.flat or given.unit)
                    else {}
                )
                new = replace(given, **kept) if same else given
            elif new.street:
                new = postal.amended(
                    new,
                    text,
                    self._wording,
                    answering=words.asked
                    in (WHAT_ADDRESS, "confirm_address", "confirm_deliveries_address", CORRECTION),
                )
        whole = new.has_town and (new.postcode or (current.place and not current.postcode))
        if (
            country
        ):  # one that was asked for and still does not read may be abroad, which is for the need to say
            final = WHAT_ADDRESS in self._turn.answers and whole
            whole = bool(addresses.read(str(new), country) or final or addresses.abroad(str(new), country))
        if new == current or not whole:
            raise Unfilled(
                Ask(
                    WHAT_ADDRESS,
                    order=order.id if isinstance(order, Order) else "",
                    current=old if isinstance(order, Order) else "",
                    given=str(new) * (new != current),
                )
            )
        return str(new)

    def amount(self, account: Account) -> Money | None:
        """In "$10 of my $40 payment", the sum that is not a charge is the one that is asked for."""
        turn, wording, bill = self._turn, self._wording, account.bill
        currency, how_much = (
            bill.total.currency,
            Unfilled(Ask("how_much", order=account.id, left=account.collected)),
        )
        for words in turn.said:
            text = words.told("request")
            a_share = wording.has("difference", wording.digits(text))
            if stated := words.entities.amounts:
                asked = [
                    said for said in stated if not any(bills.is_amount(said, m) for m in account.charges)
                ]
                said = asked[0] if asked else min(stated, key=lambda amount: amount.value)
                in_passing = asked and str(int(said.value)) not in re.sub(r"(?<=\d)[., ](?=\d{3})", "", text)
                exact = said.value and said.value % Money(1, currency).major == 0
                if (
                    len(asked) > 1
                    or said.currency not in ("", currency)
                    or not exact
                    or in_passing
                    or a_share
                ):
                    raise how_much
                return Money.from_major(said.value, currency)
            bare = phrases.bare(text, wording)  # "can you get back to me by 5?" gives no sum
            if (
                words.asked == "how_much"
                and len(bare.split()) <= _BARE_SUM
                and (number := wording.count(bare))
            ):
                return Money.from_major(Decimal(number), currency)
            if wording.has("half", text):
                return Money(bill.total.amount // 2, currency)
            if wording.has("whole", text):
                return None
            if wording.has("shipping_cost", text) and isinstance(bill, Order) and bill.shipping:
                return bill.shipping
            if not account.excess and (a_share or wording.has("shipping_cost", text)):
                raise how_much
        if not (account.excess or wording.knows("half", "difference", "shipping_cost")):
            raise how_much
        return None

    def sums_among(self, sums: Sequence[Money]) -> list[Money] | None:
        stated = bills.sums_in(self._turn)
        return (
            [money for money in sums if any(bills.is_amount(said, money) for said in stated)]
            if stated
            else None
        )

    def _first(self, find: Callable[[str, bool], str], ask: str, **values: Any) -> str:
        for words in self._turn.said:
            if found := find(words.told("request", "background"), words.asked == ask):
                return found
        raise Unfilled(Ask(ask, **values))

    def period(self, ask: str = "what_period") -> int:
        turn, wording = self._turn, self._wording
        today = turn.now.astimezone(turn.zone).date()
        for words in turn.said:
            for text in (words.told("request"), words.told("background")):
                if months := periods.months(text, wording, today):
                    return months
            if words.asked and wording.has("longest", words.text) and "max_pause_months" in turn.limits:
                return turn.limits.number("max_pause_months")
            if words.asked and not words.offered and (months := wording.number(words.told("request")) or 0):
                return months
            if months := periods.unnamed(words.told("request"), wording):
                return months
        raise Unfilled(Ask(ask))

    def kind(self) -> Literal["", "order", "subscription"]:
        texts = [words.told("request", "background") for words in self._turn.said]
        if any(self._wording.has("subscription", text) for text in texts):
            return "subscription"
        named = self._turn.request.entities.references or any(self._wording.has("order", t) for t in texts)
        return "order" if named else ""

    def renewals(self) -> int:
        wording = self._wording
        for words in self._turn.said:
            text = wording.digits(words.told("request"))
            # In a correction, any count will do.
            if found := wording.find("next_few", text) or (words.asked and wording.find("months", text)):
                return int(re.sub(r"\D", "", found[0]) or 1)
            if words.asked and not words.offered and (count := wording.count(text)):
                return count
        return 1

    def retry(self) -> bool:
        return any(
            self._wording.has("retry", words.told("request", "background")) or sense.wishes("retry", words)
            for words in self._turn.said
        )

    def code(self, ask: str = "what_promotion") -> str:
        orders = [self._turn.subject.id] if self._turn.subject else []

        def code(text: str, asked: bool) -> str:
            return phrases.code(text, self._wording, asked=asked, apart_from=orders)

        return self._first(code, ask)

    def remedy(self) -> Remedy:
        return sense.remedy(self._turn.said, self._wording)

    def mentions(self, remedy: Remedy) -> bool:
        return any(self._wording.has(f"remedy_{remedy}", words.text) for words in self._turn.said)

    def name(self) -> str:
        if any(self._wording.has("other_detail", words.told("request")) for words in self._turn.said):
            return ""
        return self._first(lambda text, asked: phrases.name(text, self._wording, asked=asked), WHAT_NAME)

    def text(self, ask: str = "", **values: Any) -> str:
        return (
            self._first(lambda text, asked: text * asked, ask, **values) if ask else self._turn.request.text
        )

    def choice(self, ask: str, labels: Mapping[str, str], **values: Any) -> str:
        if (answer := self._turn.answers.get(ask)) and answer.chosen in labels:
            return answer.chosen
        choices = [Choice(value=value, template=label) for value, label in labels.items()]
        raise Unfilled(Ask(ask, choices=choices, **values))
