"""Says what each clause does, and groups those that ask for something into matters."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from casework.contracts.needs import QUESTION, REFUND, Need, among
from casework.contracts.reading import Clause, fold
from casework.understanding import words
from casework.understanding.tags import Odds, Tags

LIKELY = 0.55  # from here up a need is taken, but nothing is written for it without the customer's yes
CONFIDENT = 0.7
CERTAIN = 0.85  # what it takes to find a second need where no new matter was heard to open
GENERAL = (QUESTION, "product.question", "product.stock")
_OPENS, _FAINT, _TORN, _THANKLESS = 0.4, 0.45, 0.15, 0.1
_UNDONE_BY = {"subscription.status": "subscription.resume"}  # what "undo that" asks for, after each
_CHANGE, _RETURN = "order.change", "order.return"
_LEAVING = ("keep", "withdraw")
_ROLES = {"keep": "kept", "denial": "set aside", "condition": "set aside", "withdraw": "set aside"}


@dataclass(eq=False)
class Read:
    clause: Clause
    odds: Odds
    tags: Tags

    @property
    def confidence(self) -> float:
        return self.odds[self.clause.act]

    @property
    def opens(self) -> float:
        return float(self.clause.announced or self.tags.flag("opens").max())

    def recast(self, act: str, role: str, chance: float) -> None:
        self.clause, self.odds = (
            self.clause.model_copy(update={"act": act, "role": role}),
            self.odds | {act: chance},
        )


@dataclass(eq=False)
class Matter:
    reads: list[Read] = field(default_factory=list)
    odds: Odds = field(default_factory=dict)  # the likeliest first

    @property
    def stated(self) -> list[Read]:
        """Its clauses that ask for something."""
        return [read for read in self.reads if read.clause.role == "request"]

    @property
    def clauses(self) -> list[Clause]:
        return [read.clause for read in self.reads]

    @property
    def intent(self) -> str:
        return next(iter(self.odds))

    @property
    def confidence(self) -> float:
        return self.odds[self.intent]


def pooled(reads: Iterable[Read]) -> Odds:
    """The likeliest first. A longer clause counts for more."""
    sums: dict[str, float] = defaultdict(float)
    for read in reads:
        for label, chance in read.odds.items():
            sums[label] += chance * len(read.tags.words) ** 0.5
    whole = sum(sums.values())
    return {label: sums[label] / whole for label in sorted(sums, key=lambda label: -sums[label])}


def _join(odds: Odds, label: str, *others: str) -> None:
    """Give it their odds too."""
    odds.update(dict.fromkeys(others, 0.0) | {label: sum(odds[one] for one in {label, *others})})


def text_of(reads: Iterable[Read]) -> str:
    return " ".join(read.clause.text for read in reads)


@dataclass(eq=False)
class Sorter:
    needs: Mapping[str, Need]
    acts: frozenset[str]  # the labels that state no need
    after: str  # as the encoders were told it
    weigh: Callable[[str, Odds], Odds]  # by the records, and by the workspace's own examples
    things: Callable[[str], set[str]]  # the records that a text speaks of

    def read(self, clause: Clause, tags: Tags, odds: Odds) -> Read:
        odds, last = dict(odds), self.after.partition(":")[0]
        if last == QUESTION:  # "what about refurbished ones?" is a question too
            _join(odds, last, "detail")
        elif min(odds["detail"], odds.get(last, 0)) > _TORN:  # either carries on with the same need
            _join(odds, *sorted((last, "detail"), key=lambda label: -odds[label]))
        if last in _UNDONE_BY and odds["withdraw"] + odds[_UNDONE_BY[last]] > _TORN:
            _join(odds, _UNDONE_BY[last], "withdraw")
        if min(odds["thanks"], odds["unhelpful"]) > _THANKLESS and words.has(
            "reservation", fold(clause.text)
        ):
            _join(odds, "unhelpful", "thanks")
        asks = sum(chance for label, chance in odds.items() if label not in self.acts) >= 0.5
        act = max((label for label in odds if (label not in self.acts) == asks), key=odds.__getitem__)
        if act in _LEAVING:  # "leave it as it was" is either, and surely one of them
            _join(odds, act, *_LEAVING)
        role = "request" if asks else _ROLES.get(act, "background")
        role = "background" if role == "kept" and odds[act] < CONFIDENT else role
        marks = tags.marks(changing=act == _CHANGE or (not asks and last == _CHANGE))
        return Read(clause.model_copy(update={"act": act, "role": role, "marks": marks}), odds, tags)

    def matters(self, reads: Sequence[Read]) -> tuple[list[Matter], list[Clause]]:
        """The matters in the customer's order, and what asks for something else that is not clear."""
        if any(read.clause.role == "request" and read.confidence >= CERTAIN for read in reads):
            for read in reads:  # beside a clear request, a remark that only resembles one
                if read.clause.role == "request" and max(read.confidence, read.opens) < _FAINT:
                    read.recast("aside", "background", _FAINT)
        matters = self._grouped(reads)
        for matter, following in zip(matters, [*matters[1:], Matter()], strict=True):
            if self._is_taken_back(matter, fold(text_of(following.stated))):
                for read in matter.stated:
                    read.recast("denial", "set aside", LIKELY)
        unplaced = self._corrections(matters[0])
        for matter in matters:
            self._settle(matter)
        clear = [m for m in matters if m.odds and m.confidence >= LIKELY and m.intent not in self.acts]
        for matter in (m for m in matters if clear and m.odds and m not in clear):
            if 1 - sum(matter.odds.get(act, 0) for act in self.acts) >= CONFIDENT:
                unplaced += (read.clause for read in matter.stated)
        for earlier, later in combinations(list(clear), 2):  # a story may begin what a later clause asks for
            if (
                earlier in clear
                and earlier.intent == later.intent != QUESTION
                and not self._differ(earlier.stated, later.stated)
            ):
                later.reads[:0] = earlier.reads
                clear.remove(earlier)
        return clear or [matter for matter in matters if matter.odds], unplaced

    def _grouped(self, reads: Sequence[Read]) -> list[Matter]:
        matters = [Matter()]
        for read in reads:
            last = matters[-1]
            last.reads.append(read)
            if read.clause.role == "request" and last.stated[:-1]:
                since = last.reads.index(last.stated[-2]) + 1
                first = max(last.reads[since:], key=lambda one: (one.opens, one is read))
                if self._is_another(read, last.stated[:-1], first.opens > _OPENS):
                    place = last.reads.index(first if first.opens > _OPENS else read)
                    matters[-1:] = Matter(last.reads[:place]), Matter(last.reads[place:])
        return matters

    def _is_taken_back(self, matter: Matter, following: str) -> bool:
        """By "actually, just change the address", or as a fault is by "it works after all"."""
        if not matter.stated:
            return False
        if words.pattern("retracts").match(following) and words.has("in_its_place", following):
            return True
        need = self.needs.get(matter.stated[-1].clause.act, Need())
        rest = matter.reads[matter.reads.index(matter.stated[-1]) + 1 :]
        return any(
            read.odds["settled"] + read.odds["withdraw"] >= CONFIDENT
            and all(goods.role != "fine" for goods in read.tags.marks().goods)
            for read in rest
            if among(REFUND, need.echoes) and not need.verb
        )

    def _corrections(self, matter: Matter) -> list[Clause]:
        """Take from the first matter the details that are about what was said before it."""
        lead = matter.reads[: matter.reads.index(matter.stated[0]) + 1] if matter.stated else []
        opened = [place for place, read in enumerate(lead) if read.opens > _OPENS]
        details = [read for read in lead[: max(opened, default=0)] if read.clause.act == "detail"]
        matter.reads = [read for read in matter.reads if read not in details]
        return [read.clause for read in details]

    def _covers(self, need: str, other: str) -> bool:
        return need != other and among(other, self.needs.get(need, Need()).covers)

    def _is_another(self, read: Read, earlier: list[Read], opened: bool) -> bool:
        head, act = max(earlier, key=lambda one: one.confidence), read.clause.act
        need = head.clause.act
        if act == need == QUESTION:
            return opened
        if act == need or self._covers(need, act) or self._covers(act, need):
            remedy = act.startswith("refund.") or act == need  # "I also want my money back"
            return opened and (not remedy or self._differ([read], earlier))
        lesser, greater = sorted((head.confidence, read.confidence))
        return opened or (lesser >= CONFIDENT and greater >= CERTAIN)

    def _differ(self, ours: list[Read], theirs: list[Read]) -> bool:
        """They speak of different things."""
        one, other = (self._subjects(some, ours[0].clause.act) for some in (ours, theirs))
        return bool(one and other and not one & other)

    def _subjects(self, reads: list[Read], act: str) -> set[str]:
        if act.startswith("product."):  # about the catalogue, and not their records
            return {
                goods.text for read in reads for goods in read.tags.marks().goods if goods.role == "meant"
            }
        return self.things(text_of(reads))

    def _settle(self, matter: Matter) -> None:
        stated = matter.stated
        if not stated:
            return
        sure = [read for read in stated if read.confidence >= CONFIDENT]
        # A fault stands above its remedy.
        heads = [r for r in sure if not any(self._covers(o.clause.act, r.clause.act) for o in sure)]
        odds = dict(self.weigh(text_of(stated), pooled(heads or stated)))
        top, second, *_ = odds
        if all(among(a, self.needs.get(b, Need()).echoes) for a, b in ((top, second), (second, top))):
            _join(odds, top, second)  # each procedure turns into the other
        elif top in GENERAL and second in GENERAL:  # either way it is only looked up
            _join(odds, top, second)
        elif top == REFUND and odds[top] < LIKELY and self._covers(second, top):
            odds[second], odds[top] = min(odds[top] + odds[second], LIKELY), 0  # it is only the remedy
        elif odds[top] < LIKELY and odds[REFUND] > _TORN and among(top, self.needs[REFUND].echoes):
            odds[REFUND], odds[top] = min(odds[top] + odds[REFUND], LIKELY), 0  # its procedure finds which
        elif top == _RETURN and odds[REFUND] > _TORN and not words.has("says_return", fold(text_of(stated))):
            _join(odds, REFUND, top)  # which becomes a return, if it is not too late for a refund
        matter.odds = dict(sorted(odds.items(), key=lambda item: -item[1]))
        for read in stated:
            read.clause, read.odds = read.clause.model_copy(update={"act": matter.intent}), matter.odds
