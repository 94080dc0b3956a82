"""Typed slots: each finds its value in what the customer has said, against their own records, or asks."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from math import ceil
from typing import Any

from casework.contracts import addresses
from casework.contracts.accounts import Account
from casework.contracts.dialogue import CORRECTION
from casework.contracts.money import Money
from casework.contracts.records import Invoice, ItemChange, Order, OrderLine, Plan, Subscription
from casework.contracts.slots import Remedy, Unfilled
from casework.contracts.steps import Ask, Choice
from casework.contracts.turn import Turn
from casework.understanding.slots import bills, items, phrases, plans, postal, variants
from casework.understanding.slots.bills import Search
from casework.understanding.slots.wording import Wording

WHAT_ADDRESS, WHAT_NAME = "what_address", "what_name"
_REMEDIES: tuple[Remedy, ...] = ("credit", "refund", "replacement")
_BARE_SUM = 3  # words


class Filler:
    """The `Slots` of one turn."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._wording, self.pointed = turn, Wording.of(turn.language), False

    def order(self, *prefer: Callable[[Order], object]) -> Order:
        known = [Account(order, ()) for order in self._turn.records.orders()]
        search = Search(self._turn, self._wording, known, paid=False)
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
        search = Search(self._turn, self._wording, among or self.bills())
        account = (search.to_pay_back if paying_back else search.one)(prefer)
        self._found(search, account, account.bill)
        return account

    def _found(self, search: Search, subject: Account | Order, bill: Order | Invoice) -> None:
        self.pointed = search.pointed
        self._turn.about(subject)
        self._turn.lines = (
            tuple(line.id for line in self.named_lines(bill)) if isinstance(bill, Order) else ()
        )

    def subscription(self) -> Subscription:
        self._turn.about(found := plans.subscription(self._turn, self._wording))
        return found

    def plan(self, subscription: Subscription) -> Plan:
        return plans.plan(self._turn, subscription, self._wording)

    def items(self, order: Order, among: Mapping[str, int], *, whole: bool = False) -> dict[str, int]:
        units = items.settle(self._turn, order, among, self._wording, whole=whole)
        self._turn.lines = tuple(units)
        return units

    def named_lines(self, order: Order) -> list[OrderLine]:
        named = (items.spoken_of(words, order.lines, self._wording) for words in self._turn.said)
        return next(
            filter(None, ([m.line for m in some if m.how in ("named", "told")] for some in named)), []
        )

    def product(self) -> OrderLine:
        order = self.order()
        named = items.gather(self._turn, order, order.units, self._wording, whole=False) or {}
        if len(named) != 1:
            raise items.which(order, named or order.units)
        return next(line for line in order.lines if line.id in named)

    def variant(self, line: OrderLine, *, ask: bool = True) -> str:
        said = (words for words in self._turn.said if words.asked not in (items.HOW_MANY, "which_order"))
        option = next(
            filter(None, (variants.said_in(w, line, self._wording, swapping=ask) for w in said)), ""
        )
        if ask and not option:
            raise variants.ask_for(line)
        return option

    def changes(self, order: Order) -> list[ItemChange]:
        return variants.changes(self._turn, order, self._wording)

    def address(self, order: Order | None = None) -> str:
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
                    answering=words.asked in (WHAT_ADDRESS, "confirm_address", CORRECTION),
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
                    order=order.id if order else "",
                    current=old,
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
        def months(text: str, asked: bool) -> str:
            for name, length in (("months", 1), ("weeks", 0.25)):
                if found := self._wording.find(name, self._wording.digits(text)):
                    return str(ceil(int(re.sub(r"\D", "", found[0]) or 1) * length))
            return str(self._wording.count(text) or "") if asked else ""

        return int(self._first(months, ask))

    def code(self, ask: str = "what_promotion") -> str:
        def code(text: str, asked: bool) -> str:
            shaped = re.findall(
                r"(?<![\w#-])(?:[A-Za-z]{3,}\d{1,3}|\d{1,3}[A-Za-z]{3,}|[A-Z]{5,})(?![\w-])", text
            )
            return "".join(shaped[:1] or (text.split() if asked and len(text.split()) == 1 else [])).upper()

        return self._first(code, ask)

    def remedy(self) -> Remedy:
        said = (words.told("request") for words in self._turn.said)
        return next(
            (kind for text in said for kind in _REMEDIES if self._wording.has(f"remedy_{kind}", text)), ""
        )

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
