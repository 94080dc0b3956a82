"""What the customer's own records say about their words. A record that cannot be read says nothing."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from casework.contracts.assurance import NeedsAssurance
from casework.contracts.dialogue import IS_THAT_IT, OFFER, Dialogue
from casework.contracts.needs import NEW_CODE, OTHER, SOCIAL, UNCLEAR, Kind, Need
from casework.contracts.ports import Unavailable
from casework.contracts.reading import fold
from casework.contracts.reads import Records, Source, Stopped
from casework.contracts.records import Order, Subscription
from casework.contracts.slots import FITS
from casework.encoder import tagger
from casework.understanding.slots import naming
from casework.understanding.slots.wording import Wording

T = TypeVar("T")

_UNFITTING = 0.2  # what is left of a need's odds when the records hold nothing that it could be about
_QUESTIONS = {OFFER: "refused", IS_THAT_IT: "readback"}
_WORTH_A_READ = 0.08


@dataclass
class Ground:
    records: Records
    needs: Mapping[str, Need]
    dialogue: Dialogue = field(default_factory=Dialogue)
    _expected: tuple[Source, ...] = ()

    def expect(self, need: str) -> None:
        """If a record has to be waited for, this need's reads start with it, and are no second wait."""
        self._expected += self.needs.get(need, Need()).reads

    def _known(self, read: Callable[[], list[T]]) -> list[T] | None:
        self.records.prefetch(*self._expected, "customer", "orders", "incidents")
        with suppress(NeedsAssurance, Stopped, Unavailable):  # which a procedure meets again, and deals with
            return read()
        return None

    def orders(self, text: str, wording: Wording) -> list[tuple[Order, set[str]]]:
        """Those that the text speaks of, with the words that do."""
        known = [(order, [i.name for i in order.lines]) for order in self._known(self.records.orders) or ()]
        written = set(re.findall(r"[\w-]+", fold(text)))
        described = naming.described(known, text, wording)
        return naming.best([(order, said | {fold(order.id)} & written) for order, said in described])

    def names(self, text: str, wording: Wording) -> set[Kind]:
        subscribed = naming.mentions([s.plan.name for s in self._subscriptions() or ()], text, wording)
        found: dict[Kind, object] = {"order": self.orders(text, wording), "subscription": subscribed}
        return {kind for kind, named in found.items() if named}

    def _subscriptions(self) -> list[Subscription] | None:
        known = self._known(self.records.subscriptions)
        return known and [subscription for subscription in known if subscription.status != "cancelled"]

    @property
    def may_withdraw(self) -> bool:
        """They have asked for something here that could be taken back."""
        current = self.dialogue.current
        return bool(self.dialogue.agenda or (current and not self.needs.get(current.need, Need()).looks_up))

    @property
    def after(self) -> str:
        """What the last reply was about and what it did, in the words that the encoders were taught."""
        entry, question = self.dialogue.current, self.dialogue.question
        if entry is None:
            return ""
        if entry.need in SOCIAL:
            return f"{UNCLEAR}:asked"
        need = entry.need if entry.need in tagger.names("acts") else OTHER
        if question:
            return f"{need}:{'readback' if question.plan else _QUESTIONS.get(question.template, 'asked')}"
        return f"{need}:{'waiting' if entry.is_open else 'done' if entry.acted else 'told'}"

    def in_context(self, odds: dict[str, float]) -> dict[str, float]:
        """Nobody contests an answer before there is one."""
        current = self.dialogue.current
        answered = current and current.need not in SOCIAL
        weights = {} if answered else dict.fromkeys(("contest", "unhelpful"), _UNFITTING)
        if not self.may_withdraw:
            weights["withdraw"] = _UNFITTING
        if all(entry.stage != "proving" for entry in self.dialogue.agenda):
            weights[NEW_CODE] = _UNFITTING**2  # "can you send another?"
        weighed = {label: chance * weights.get(label, 1) for label, chance in odds.items()}
        total = sum(weighed.values())
        return {label: chance / total for label, chance in weighed.items()}

    def weighed(
        self, odds: dict[str, float], text: str, names: set[str], wording: Wording
    ) -> dict[str, float]:
        """The needs that the records allow gain what the others lose. Acts keep their odds."""
        pool = [order for order, _ in self.orders(text, wording)] or self._known(self.records.orders)

        def weight(need: Need) -> float:
            if need.about and names - {"thing", need.about} and need.about not in names:
                return _UNFITTING
            if need.about == "subscription" and self._subscriptions() == []:
                return _UNFITTING
            return _UNFITTING if need.fits and pool is not None and not any(map(FITS[need.fits], pool)) else 1

        likely = {name: odds[name] for name in odds if name in self.needs and odds[name] >= _WORTH_A_READ}
        weighed = {name: chance * weight(self.needs[name]) for name, chance in likely.items()}
        return odds | {
            name: chance * sum(likely.values()) / sum(weighed.values()) for name, chance in weighed.items()
        }
