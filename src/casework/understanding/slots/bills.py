"""Finding the order or invoice that a customer means."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from casework.contracts.accounts import Account
from casework.contracts.money import Money
from casework.contracts.reading import Amount, fold
from casework.contracts.records import Invoice, Order
from casework.contracts.slots import Unfilled
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Reason
from casework.contracts.turn import Several, Turn, Words
from casework.understanding.slots import files, naming, postal, references, sense
from casework.understanding.slots.wording import Wording

MAX_CHOICES = 5
_FAINTLY = 0.3  # the likeness of some words to a name
NOT_FOUND, NO_SUCH_PAYMENT = "order_not_found", "which_payment"

Fit = Callable[[Account], object]


@dataclass
class Search:
    turn: Turn
    wording: Wording
    known: Sequence[Account]
    paid: bool = True  # whether the accounts hold their payments
    pointed: bool = False  # whether the customer's words singled anything out

    def one(self, fits: Sequence[Fit]) -> Account:
        turn, pool = self.turn, list(self.known)
        for words in (
            self._without_address(w) for w in turn.said if not w.asked.startswith(("what_", "how_"))
        ):
            named = self._named(words)
            if None in named.values() and len(named) == 1:
                if self.pointed:
                    break
                raise self._not_found(pool, list(named))
            if len(named) > 1 and not self.pointed and self.wording.has("joined", words.text):
                raise Unfilled(Several("which_order", choices=[Choice(value=v) for v in named], more=False))
            own = [found for found in named.values() if found]
            if (
                len(own) == 1
                and words.asked
                and any(references.is_kept(r, words, self.wording) for r in words.entities.references)
            ):
                own = [account for account in pool if account not in own]
            pool = self._narrowed(own, pool) if own else self._described(words, pool, fits)
            if self.pointed and len(pool) == 1:
                return pool[0]
        pool = self._in_their_files(pool, fits) if turn.documents else pool
        if not pool:
            self.may_be_too_old()
            raise Unfilled(Answer("no_orders", offers_person=True))
        return self._likeliest(pool, fits)

    def _not_found(self, pool: list[Account], tried: list[str]) -> Unfilled:
        """Their other orders are offered once the number has been checked, and never assumed."""
        self.may_be_too_old()
        answer = self.turn.answers.get(NOT_FOUND)
        checked = answer and not answer.entities.references
        return self.which(pool) if checked and pool else Unfilled(Ask(NOT_FOUND, tried=tried))

    def _in_their_files(self, pool: list[Account], fits: Sequence[Fit]) -> list[Account]:
        """A file only narrows what their words have left open, and one overcharge needs no pointing at."""
        fitting = _preferred(pool, fits)
        if len(fitting) == 1 and fitting[0].excess:
            return pool
        named = files.named(self.turn, self.known)
        own = [self._account(found) for found in named.values() if found]
        if named and not own and not self.pointed:
            raise self._not_found(pool, [])
        stated = [amount for scan in self.turn.documents for amount in scan.amounts]
        priced = [a for a in fitting if any(is_amount(said, m) for said in stated for m in a.charges)]
        some = list({account.id: account for account in own or (priced if len(fitting) > 1 else ())}.values())
        narrowed = self._narrowed(some, pool)
        self.turn.by_file = narrowed != pool
        return narrowed

    def _account(self, found: Account | Order) -> Account:
        if isinstance(found, Account):
            return found
        return Account.of(found, self.turn.records.payments() if self.paid else [])

    def to_pay_back(self, fits: Sequence[Fit]) -> Account:
        """A sum that no record shows is a part of one only if the customer has said of which."""
        turn, stated = self.turn, sums_in(self.turn)
        shown = [money for account in self.known for money in (*account.charges, *account.parts)]
        try:
            account = self.one(fits)
        finally:
            if self.known and stated and not any(is_amount(said, m) for said in stated for m in shown):
                after_sum = re.findall(r"\d (?:dollars? |euros? )?(\w+)", fold(turn.request.text))
                if turn.later or turn.request.entities.references:
                    unknown = not self.pointed and NO_SUCH_PAYMENT in turn.answers
                else:
                    unknown = not self.pointed or any(self.wording.has("payment", word) for word in after_sum)
                if unknown:
                    self.may_be_too_old()
                    raise self.which(self.known, template=NO_SUCH_PAYMENT)
        if not (self.pointed or turn.later) and turn.records.customer().history_days:
            raise self.which(self.known)  # they may mean one that cannot be seen
        return account

    def may_be_too_old(self) -> None:
        if days := self.turn.records.customer().history_days:
            note = f"The store shows Casework only {days} days of orders. Look for an older one there."
            raise Unfilled(HandOff(Reason.AMBIGUOUS_EVIDENCE, note=note, say="too_old_to_see", days=days))

    def _without_address(self, words: Words) -> Words:
        address = postal.find(words.text, self.wording)

        def cut(text: str) -> str:
            for piece in str(address).split(", ") if address else ():
                text = text.replace(piece, " ") if len(piece) > 2 else text
            return text

        parts = tuple(part.model_copy(update={"text": cut(part.text)}) for part in words.parts)
        return words.model_copy(update={"text": cut(words.text), "parts": parts})

    def _named(self, words: Words) -> dict[str, Account | None]:
        """By id, or by what was written where the record is not theirs."""
        if chosen := [account for account in self.known if account.id == words.chosen]:
            return {words.chosen: chosen[0]}
        written = references.resolve(self.turn, words, self.known, self.wording)
        if words.chosen and not words.text:  # one of several that were named together
            written = {words.chosen: self.turn.records.order(words.chosen)}
        named: dict[str, Account | None] = {}
        for reference, found in written.items():
            named[found.id if found else reference] = self._account(found) if found else None
        return named

    def _narrowed(self, some: Sequence[Account], pool: list[Account]) -> list[Account]:
        """Earlier words may narrow what later words chose, and never overrule them."""
        within = [account for account in some if account in pool or not self.pointed]
        self.pointed = self.pointed or bool(within)
        return within or pool

    def _described(self, words: Words, pool: list[Account], fits: Sequence[Fit]) -> list[Account]:
        text, wording = words.told("request", "background"), self.wording
        # "Another one" may be a replacement.
        if words.after and wording.has("other", text) and len(pool) > 1 and not sense.wishes("refund", words):
            pool = self._narrowed([account for account in pool if account.id != words.after], pool)
        meant = sense.meant(words)
        for role in ("meant", "request", "background", "kept", "set aside"):
            marked = [one for marks in sense.of(words, role) for one in marks.goods] or meant * (
                role == "meant"
            )
            said = words.told(role) or "\n".join(dict.fromkeys(one.text for one in marked))
            if described := naming.best(
                naming.described([(a, a.goods) for a in pool], said, wording, marked)
            ):
                told = [word for _, own in described for word in own]
                found = [account for account, _ in described]
                listed = "\n" in said or wording.has("joined", said)
                if role in ("meant", "request") and len(told) == len(set(told)) and listed:
                    self._each_of(_preferred(found, fits[:1]))
                pool = self._narrowed(found, pool)
                break
        for sums in ("charges", "parts"):
            stated = words.entities.amounts
            if priced := [a for a in pool if any(is_amount(s, m) for s in stated for m in getattr(a, sums))]:
                pool = self._narrowed(priced, pool)
                break
        if days := wording.days(text, self.turn.now.astimezone(self.turn.zone).date()):
            pool = self._narrowed([account for account in pool if days & self._days(account)], pool)
        invoices = [account for account in pool if isinstance(account.bill, Invoice)]
        in_focus = not self.pointed and [topic.kind for topic in self.turn.focus[:1]] == ["subscription"]
        if invoices and (in_focus or wording.has("subscription", text)) and not wording.has("order", text):
            return self._narrowed(invoices[:1], pool)
        if wording.has("every", text) and words.offered:
            self._each_of([account for account in pool if account.id in words.offered])
        if wording.has("every_order", text):
            self._each_of(_preferred(pool, fits[:1]))
        if wording.has("order", text):
            pool = [account for account in pool if account not in invoices] or pool
        shown = [account for account in pool if account.id in words.offered] or pool
        for name, ends in (("newest", (shown[:1], shown[1:])), ("oldest", (shown[-1:], shown[:-1]))):
            if found_at := wording.find(name, text):
                return self._narrowed(ends[wording.follows("kept", text, found_at.start())], pool)
        return pool

    def _each_of(self, several: Sequence[Account]) -> None:
        if len(several) > 1:
            raise self.which(several, Several)

    def _days(self, account: Account) -> set[date]:
        shipments = account.bill.shipments if isinstance(account.bill, Order) else ()
        moments = [account.at, *(p.at for p in account.payments), *(s.delivered_at for s in shipments)]
        return {moment.astimezone(self.turn.zone).date() for moment in moments if moment}

    def _likeliest(self, pool: list[Account], fits: Sequence[Fit]) -> Account:
        asked_about = [topic.product for topic in self.turn.focus[:1]]
        if not self.pointed and self.wording.has("it", self.turn.request.text):
            orders = [(account, account.bill) for account in pool if isinstance(account.bill, Order)]
            pool = [a for a, order in orders if any(i.listed_as in asked_about for i in order.lines)] or pool
        turn, wording, fitting = self.turn, self.wording, _preferred(pool, fits)
        topic = next((account for spoken in turn.focus for account in pool if account.id == spoken.id), None)
        it = wording.has("it", turn.request.text) and not self.pointed
        if topic and (topic in fitting or it or (turn.later and not self.pointed)):
            self.pointed = self.pointed or it
            return topic
        twins = len({(tuple(account.goods), account.at.date()) for account in fitting}) == 1
        either = twins and any(wording.has("either", words.text) for words in turn.said)
        if not (len(fitting) == 1 or either or wording.has("recent", turn.request.text)):
            raise self.which(fitting)
        if not self.pointed and self._is_unlike(fitting[0], pool):
            raise self.which(pool)
        return fitting[0]

    def _is_unlike(self, account: Account, pool: list[Account]) -> bool:
        """The goods that they speak of are not known, but sound more like another order's."""
        said = (one.text for words in self.turn.said for one in sense.meant(words))
        goods = [one.goods for one in pool]
        each = (naming.nearest(text, goods, self.wording.language, _FAINTLY) for text in said)
        return any(any(near) and not near[pool.index(account)] for near in each)

    def which(
        self, pool: Sequence[Account], kind: type[Ask] = Ask, template: str = "which_order"
    ) -> Unfilled:
        shown = pool[:MAX_CHOICES]
        choices = [
            Choice(value=a.id, name=", ".join(a.goods[:3]), amount=a.bill.total, at=a.at) for a in shown
        ]
        # The ids are among the values so that a shorter list counts as progress.
        return Unfilled(
            kind(template, choices=choices, ids=[a.id for a in shown], more=len(pool) > len(shown))
        )


def _preferred(pool: list[Account], fits: Sequence[Fit]) -> list[Account]:
    return next(filter(None, ([account for account in pool if fit(account)] for fit in fits)), pool)


def sums_in(turn: Turn) -> tuple[Amount, ...]:
    """The latest that the customer has named."""
    return next((words.entities.amounts for words in turn.said if words.entities.amounts), ())


def is_amount(said: Amount, money: Money) -> bool:
    return said.value == abs(money.major) and said.currency in ("", money.currency)
