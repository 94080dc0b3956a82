"""Slots that take the values which the language model has found, in place of searching the text."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeVar

from casework.contracts.accounts import Account
from casework.contracts.goods import Product
from casework.contracts.money import Money
from casework.contracts.reading import Entities
from casework.contracts.records import Destination, ItemChange, Order, OrderLine, Plan, Subscription, Variant
from casework.contracts.slots import Aspect, Remedy, Unfilled
from casework.contracts.steps import Ask
from casework.contracts.turn import Meant, Pick, Topic, Turn, Words
from casework.understanding.slots import WHAT_NAME, Filler, items, plans, postal, products, variants
from casework.understanding.slots.bills import Search
from casework.understanding.slots.items import Units
from casework.understanding.slots.wording import Wording

T = TypeVar("T")

_SHORTEST_ADDRESS = 4  # words


def slots_for(turn: Turn) -> Filler:
    """By who read the latest words. A button, or the address that proves who they are, needs no reader."""
    read = (w for w in turn.said if w.meant or (w.text and not w.chosen and w.asked != "what_email"))
    return Given(turn) if next(read, turn.request).meant else Filler(turn)


class Given(Filler):
    """A value that the model left out comes from a button, from words that it did not read, or is asked."""

    def _view(
        self, gives: Callable[[Meant], dict[str, Any]] = lambda _: {}, *, records: bool = False
    ) -> Turn:
        """The turn, in which words that the model has read say only what it `gives` for them."""

        def seen(words: Words) -> Words:
            if not words.meant or (records and words.meant.blind):
                return words
            amounts = tuple(filter(None, [words.meant.amount]))
            bare = {"text": "", "parts": (), "entities": Entities(amounts=amounts)}
            return words.model_copy(update=bare | gives(words.meant))

        turn = replace(self._turn, request=seen(self._turn.request), later=[*map(seen, self._turn.later)])
        turn.slots = self
        return turn

    def _latest(self, value: Callable[[Meant], T], asked: Sequence[str] = ()) -> T | None:
        """None also where they have since chosen for themselves, in answer to one of these questions."""
        for words in self._turn.said:
            if words.meant and (found := value(words.meant)):
                return found
            if words.chosen and words.asked in asked:
                break
        return None

    def _search(self, known: Sequence[Account], *, paid: bool) -> Search:
        def gives(meant: Meant) -> dict[str, Any]:
            if any(account.id == meant.bill for account in known):
                return {"chosen": meant.bill, "asked": ""}
            number = {"text": f"order {meant.number}", "entities": Entities(references=(meant.number,))}
            return number if meant.number else {}

        return Search(self._view(gives, records=True), self._wording, known, paid=paid)

    def subscription(self, *prefer: Callable[[Subscription], object]) -> Subscription:
        view = self._view(lambda m: {"chosen": m.subscription} if m.subscription else {}, records=True)
        self._turn.about(found := plans.subscription(view, self._wording, prefer))
        return found

    def plan(self, subscription: Subscription) -> Plan:
        view = self._view(lambda meant: {"chosen": meant.plan} if meant.plan else {}, records=True)
        return plans.plan(view, subscription, self._wording)

    def plans(self) -> list[Plan]:
        if not (wanted := self._latest(lambda meant: meant.plan)):
            return [] if self._latest(lambda meant: meant.product) else self._turn.records.plans()
        self._turn.topic = Topic(id=f"plan {wanted}", kind="subscription", plan=wanted)
        return [plan for plan in self._turn.records.plans() if plan.id == wanted]

    def kind(self) -> Literal["", "order", "subscription"]:
        meant = self._latest(lambda meant: meant if meant.bill or meant.subscription else None)
        return ("subscription" if meant.subscription else "order") if meant else super().kind()

    def _about(self, order: Order) -> Meant | None:
        """The latest words that say which of this order's items are meant."""
        return self._latest(
            lambda m: m if m.bill in ("", order.id) and (m.items or m.part == "all") else None, [items.WHICH]
        )

    def _gathered(self, order: Order) -> Units | None:
        if not (meant := self._about(order)):
            return items.gather(self._view(records=True), order, order.units, self._wording, whole=False)
        return {pick.line: _units(pick, order) for pick in meant.items} or dict(order.units)

    def items(self, order: Order, among: Mapping[str, int], *, whole: bool = False) -> dict[str, int]:
        if not (meant := self._about(order)):
            view = self._view(records=True)
            units = items.settle(view, order, among, self._wording, whole=whole and bool(view.request.text))
        elif meant.items:
            counts = {pick.line: _units(pick, order) for pick in meant.items}
            for line in order.lines:
                if counts.get(line.id, 1) is None and among.get(line.id, 0) > 1:
                    raise Unfilled(Ask(items.HOW_MANY, item=line.name, most=among[line.id]))
            units = {line: min(count or 1, among.get(line, 0)) for line, count in counts.items()}
        else:
            units = dict(among)
        self._turn.lines = tuple(units)
        return units

    def named_lines(self, order: Order) -> list[OrderLine]:
        if meant := self._about(order):
            return [line for line in order.lines if any(pick.line == line.id for pick in meant.items)]
        return Filler(self._view(records=True)).named_lines(order)

    def arrived(self) -> int | None:
        return None if self._latest(lambda m: m.items) else Filler(self._view(records=True)).arrived()

    def variant(self, line: OrderLine, *, ask: bool = True) -> str:
        def wanted(meant: Meant) -> str:
            return next((pick.option for pick in meant.items if pick.line == line.id), "")

        given = self._latest(wanted, [variants.WHAT_INSTEAD])
        return given or Filler(self._view(records=True)).variant(line, ask=ask)

    def changes(self, order: Order) -> list[ItemChange]:
        meant = self._about(order)
        picks = [pick for pick in (meant.items if meant else ()) if pick.option or pick.total is not None]
        if not picks:
            adds = self._latest(lambda meant: meant.product)
            return [] if adds else Filler(self._view(records=True)).changes(order)
        if any(p.total is None and (p.quantity or order.units[p.line]) < order.units[p.line] for p in picks):
            return []  # one line cannot hold two variants
        return [
            ItemChange(
                line_id=p.line, quantity=order.units[p.line] if p.total is None else p.total, option=p.option
            )
            for p in picks
        ]

    def product(self) -> Product | None:
        name = self._latest(lambda meant: meant.product, [products.WHICH]) or ""
        view = self._view(lambda meant: {"text": meant.product})
        found = products.listed(view, name) if name else None
        if not found and (name or not self._latest(lambda meant: meant.plan)):
            found = products.product(view, Wording.of("en"))
        if found:
            self._turn.topic = products.topic(found, self.offers(found))
        return found

    def offers(self, product: Product) -> list[Variant]:
        option = self._latest(lambda meant: meant.option)
        exact = [offer for offer in product.offers if offer.option == option]
        return exact or Filler(self._view(lambda meant: {"text": meant.option})).offers(product)

    def every(self) -> bool:
        return Filler(self._view()).every()

    def hints_at_price(self) -> bool:
        return Filler(self._view()).hints_at_price()

    def aspect(self) -> Aspect:
        return self._latest(lambda meant: meant.aspect) or Filler(self._view()).aspect()

    def address(self, order: Order | Destination | None = None) -> str:
        given = self._latest(lambda meant: meant.address) or ""
        # A whole one is taken as it stands, in whatever shape. A part is worked into the one before it.
        street = postal.find(given, self._wording) or not self._turn.later
        house_and_postcode = re.search(r"\d\D+\d", given) and postal.Postal(place=given).postcode
        if street and house_and_postcode and "," in given and len(given.split()) >= _SHORTEST_ADDRESS:
            return given
        return Filler(self._view(lambda meant: {"text": meant.address})).address(order)

    def amount(self, account: Account) -> Money | None:
        bill, currency = account.bill, account.bill.total.currency
        meant = self._latest(lambda meant: meant if meant.amount or meant.part or meant.items else None)
        if not meant:
            return Filler(self._view()).amount(account)
        if meant.part == "half":
            return Money(bill.total.amount // 2, currency)
        if meant.part == "shipping" and isinstance(bill, Order) and bill.shipping:
            return bill.shipping
        if (said := meant.amount) is None and meant.part in ("", "all"):
            return None
        if said and said.currency in ("", currency) and said.value % Money(1, currency).major == 0:
            return Money.from_major(said.value, currency)
        raise Unfilled(Ask("how_much", order=account.id, left=account.collected))

    def sums_among(self, sums: Sequence[Money]) -> list[Money] | None:
        return Filler(self._view()).sums_among(sums)

    def period(self, ask: str = "what_period") -> int:
        return self._latest(lambda meant: meant.months) or Filler(self._view()).period(ask)

    def renewals(self) -> int:
        return self._latest(lambda meant: meant.months) or Filler(self._view()).renewals()

    def retry(self) -> bool:
        return self._latest(lambda meant: meant.retry) or Filler(self._view()).retry()

    def code(self, ask: str = "what_promotion") -> str:
        return self._latest(lambda meant: meant.code) or Filler(self._view()).code(ask)

    def remedy(self) -> Remedy:
        return Filler(self._view(lambda meant: {"remedy": meant.remedy} if meant.remedy else {})).remedy()

    def name(self) -> str:
        if (given := self._latest(lambda meant: meant.name)) or not super().name():
            return given or ""
        raise Unfilled(Ask(WHAT_NAME))


def _units(pick: Pick, order: Order) -> int | None:
    fewer = pick.total is not None and pick.total < order.units[pick.line]
    return pick.quantity or (order.units[pick.line] - (pick.total or 0) if fewer else None)
