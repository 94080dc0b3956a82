"""Says what each clause does, and groups those that ask for something into matters."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from casework.contracts.needs import PERSON, QUESTION, REFUND, SOCIAL, Need, among
from casework.contracts.reading import Clause, fold
from casework.understanding import panel, words
from casework.understanding.classifier import CONFIDENT, plain
from casework.understanding.slots import sense

Odds = dict[str, float]

LIKELY = 0.55  # from here up a need is taken, but nothing is written for it without the customer's yes
CERTAIN = 0.85  # what it takes to find a second need that was not announced, or to take one back
_PLAIN = 0.97
_SIDE_BY_SIDE, _BARELY = 0.05, 0.004  # of two requests read together, the least that each must keep
_BORNE_OUT = 0.1
_POINTING_BACK = 0.8  # the share of the whole in such a matter's odds
GENERAL = (QUESTION, "product.question", "product.stock")
_LEAVING = ("keep", "withdraw")
_ROLES = {"keep": "kept", "denial": "set aside", "condition": "set aside", "withdraw": "set aside"}


@dataclass
class Read:
    clause: Clause
    odds: Odds
    text: str  # what the odds are of: the clause, or all those that it belongs with

    @property
    def confidence(self) -> float:
        return self.odds[self.clause.act]


@dataclass
class Matter:
    stated: list[Read] = field(default_factory=list)  # its clauses that ask for something
    clauses: list[Clause] = field(default_factory=list)
    odds: Odds = field(default_factory=dict)  # the likeliest first

    @property
    def intent(self) -> str:
        return next(iter(self.odds))

    @property
    def confidence(self) -> float:
        return self.odds[self.intent]


def _is_added(read: Read) -> bool:
    """A plain request that is brought in with "and", and needs no earlier words."""
    text = fold(read.clause.text)
    return (
        bool(words.pattern("joined").match(text)) and read.confidence >= _PLAIN and not words.has("it", text)
    )


def _is_a_stray(matter: Matter) -> bool:
    """Beside a clear request, a remark that only resembles one."""
    asks = any(clause.announced or words.has("asks", fold(clause.text)) for clause in matter.clauses)
    return matter.confidence < CONFIDENT and not asks


@dataclass
class Sorter:
    needs: Mapping[str, Need]
    acts: frozenset[str]  # the labels that state no need
    classify: Callable[[str], Odds]
    things: Callable[[str], set[str]]  # the records that a text speaks of

    def read(self, clauses: list[Clause]) -> list[Read]:
        passages: list[list[Clause]] = []
        for clause in clauses:
            passages += [] if clause.carries_on and not clause.announced else [[]]
            passages[-1].append(clause)
        return [read for passage in passages for read in self._together(list(map(self._alone, passage)))]

    def _alone(self, clause: Clause) -> Read:
        odds = self.classify(clause.text)
        asks = sum(chance for label, chance in odds.items() if label not in self.acts) >= 0.5
        act = max((label for label in odds if (label not in self.acts) == asks), key=odds.__getitem__)
        if act in _LEAVING:  # "leave it as it was" is either, and surely one of them
            odds = odds | dict.fromkeys(_LEAVING, 0.0) | {act: sum(odds[one] for one in _LEAVING)}
        role = "request" if asks else _ROLES.get(act, "background")
        role = "background" if role == "kept" and odds[act] < CONFIDENT else role
        return Read(clause.model_copy(update={"act": act, "role": role}), odds, clause.text)

    def _together(self, reads: list[Read]) -> list[Read]:
        """ "When is more due?" asks what the words before it make it ask."""
        if len(reads) == 1:
            return reads
        whole = self._alone(Clause(text=" ".join(read.text for read in reads)))
        act, asking = whole.clause.act, [read for read in reads if read.clause.role == "request"]
        if whole.confidence < CONFIDENT or act in SOCIAL or any(r.clause.act == PERSON for r in reads):
            return reads
        if whole.clause.role != "request":
            changed = [read for read in asking if read.confidence < whole.confidence]
        elif asking:
            listed = any(map(_is_added, asking[1:]))
            changed = [read for read in asking if not self._stands(read, whole, listed=listed)]
        else:
            likeliest = max(reversed(reads), key=lambda read: read.odds[act])
            denies = likeliest.clause.act in ("denial", "condition") and likeliest.confidence >= CONFIDENT
            changed = [likeliest] if whole.confidence >= CERTAIN and not denies else []
        for read in changed:
            read.clause = read.clause.model_copy(update={"act": act, "role": whole.clause.role})
            read.odds, read.text = whole.odds, whole.text
        return reads

    def _stands(self, read: Read, whole: Read, *, listed: bool) -> bool:
        """As a fault does beside its remedy, and a second request that the two do not drown."""
        own, act = read.clause.act, whole.clause.act
        if read.confidence < CONFIDENT or own == act or self._covers(act, own):
            return False
        if listed and read.confidence >= _PLAIN:
            return True
        return self._covers(own, act) or panel.shares(plain(whole.text)).get(own, 1) >= 2 * _SIDE_BY_SIDE

    def standing(self, reads: list[Read]) -> list[Read]:
        """With a request that a later clause denies or takes back set aside, and that clause spent."""
        for place, later in enumerate(reads):
            earlier = next((read for read in reversed(reads[:place]) if read.clause.role == "request"), None)
            # "Actually," may have been cut off as a clause of its own.
            lead = " ".join(
                read.clause.text for read in reads[max(place - 1, 0) : place] if read is not earlier
            )
            doubtful = later.clause.role == "request" and (
                later.confidence < LIKELY or self.needs.get(later.clause.act, Need()).verb == "cancel"
            )
            if earlier and doubtful and words.pattern("kept").match(fold(later.clause.text)):  # "not the rug"
                later.clause = later.clause.model_copy(update={"act": "keep", "role": "kept"})
            elif (
                earlier
                and later.confidence >= CONFIDENT
                and self._takes_back(later.clause, earlier.clause, lead)
            ):
                for read in (earlier, later) if later.clause.role != "request" else (earlier,):
                    read.odds = read.odds | {"denial": later.confidence}
                    read.clause = read.clause.model_copy(update={"act": "denial", "role": "set aside"})
        return reads

    def _takes_back(self, later: Clause, earlier: Clause, lead: str) -> bool:
        def stems(clause: Clause) -> set[str]:
            return set(re.findall(r"\b([^\W\d]{5})\w+", words.without("courtesy", fold(clause.text))))

        text = fold(later.text)
        retracts = words.pattern("retracts").match(fold(lead)) or words.pattern("retracts").match(text)
        if later.role == "request":
            another = later.act != earlier.act and not self._covers(earlier.act, later.act)
            return bool(retracts and another and words.has("in_its_place", text))
        undoes = (retracts and later.act in ("withdraw", "keep")) or (
            later.act == "denial" and stems(later) & stems(earlier)
        )
        return bool(undoes and not (words.has("a_thing", text) or re.search(r"\d", text)))

    def matters(self, reads: list[Read]) -> tuple[list[Matter], list[Clause]]:
        """The matters in the customer's order, and what asks for something else that is not clear."""
        matters, unplaced, announced, apart = [Matter()], [], False, False
        for read in reads:
            announced, last = announced or read.clause.announced, matters[-1]
            apart = apart or not read.clause.carries_on
            if read.clause.role == "request":
                if announced and not last.stated:  # then what came before was a matter too
                    unplaced += [clause for clause in last.clauses if clause.act == "detail"]
                    last.clauses = [clause for clause in last.clauses if clause not in unplaced]
                if self._is_another(read, last, announced, apart):
                    if read.confidence < (LIKELY if announced else CONFIDENT):
                        asks = 1 - sum(read.odds.get(act, 0) for act in self.acts)
                        unplaced += [read.clause] * (announced or asks >= CERTAIN)
                        continue
                    matters.append(Matter(clauses=self._story(last, read)))
                matters[-1].stated.append(read)
                announced = apart = False
            matters[-1].clauses.append(read.clause)
        for matter in matters:
            self._settle(matter)
        matters = [matter for matter in matters if matter.odds]
        clear = any(matter.confidence >= CERTAIN for matter in matters)
        return [matter for matter in matters if not (clear and _is_a_stray(matter))], unplaced

    def _covers(self, need: str, other: str) -> bool:
        return need != other and among(other, self.needs.get(need, Need()).covers)

    def _story(self, before: Matter, read: Read) -> list[Clause]:
        """Take from the last matter the clauses that lead up to this request."""
        story, last = [read.clause], before.stated[-1].clause
        while story[0].carries_on and not story[0].announced and before.clauses[-1] is not last:
            story.insert(0, before.clauses.pop())
        return story[:-1]

    def _is_another(self, read: Read, matter: Matter, announced: bool, apart: bool) -> bool:
        least, act = LIKELY if announced else CONFIDENT, read.clause.act
        earlier = [stated for stated in matter.stated if stated.confidence >= least]
        if not earlier:
            return False
        needs, question = {stated.clause.act for stated in earlier}, words.has("asks", fold(read.clause.text))
        related = (act in needs and act != QUESTION) or any(
            self._covers(need, act) or self._covers(act, need) for need in needs
        )
        if related and read.confidence >= CONFIDENT:
            asked = question and act.startswith("product.")  # about the catalogue, and not their records
            things = (lambda text: set(sense.phrases(text))) if asked else self.things
            ours, theirs = (things(" ".join(r.clause.text for r in some)) for some in ([read], earlier))
            remedy = act.startswith("refund.") or act in needs  # "I also want my money back"
            return bool(ours and theirs and not ours & theirs) or (announced and not remedy)
        if related or (act in needs and not announced):
            return False
        text, need = fold(read.clause.text), self.needs.get(act, Need())
        # Any remark about a product or a price reads as a question, so it must ask, or stand by itself.
        by_itself = announced or (apart and read.confidence >= CERTAIN)
        if need.urgency == "low" and (words.has("it", text) or not (question or by_itself)):
            return False
        if words.has("reservation", text) and need.verb == "cancel":
            return announced  # a "not" may well turn it round
        if announced:
            return True
        # Side by side, two requests both keep their weight. A story or a remedy yields to the request.
        both = panel.shares(plain(" ".join(dict.fromkeys(one.text for one in (*earlier, read)))))
        lesser = min(both.get(act, 1), max(both.get(need, 1) for need in needs))
        added = apart and words.pattern("joined").match(text) and read.confidence >= CONFIDENT
        return (
            bool(added)
            or _is_added(read)
            or lesser >= (_BARELY if read.confidence >= CERTAIN else _SIDE_BY_SIDE)
        )

    def _points_back(self, read: Read) -> bool:
        """ "Where is it?" means little without the story before it."""
        vague = read.confidence < LIKELY or self.needs.get(read.clause.act, Need()).looks_up
        return vague and words.has("it", fold(read.clause.text))

    def _settle(self, matter: Matter) -> None:
        """Its odds are the mean of its requests read with their background and without it."""
        told = [clause.text for clause in matter.clauses if clause.role in ("request", "background")]
        stated = list(dict.fromkeys(read.text for read in matter.stated))
        if not (stated or len(told) == len(matter.clauses) > 1):
            return
        views = [self.classify(" ".join(texts)) for texts in (stated or told, told)]
        if not stated and next(iter(views[0])) in self.acts - SOCIAL:
            return
        share = _POINTING_BACK if matter.stated and all(map(self._points_back, matter.stated)) else 0.5
        odds = {label: (1 - share) * chance + share * views[1][label] for label, chance in views[0].items()}
        # One clause may sound like a need that the whole does not bear out.
        sure = [read for read in matter.stated if read.confidence >= CONFIDENT]
        sure = [read for read in sure if odds[read.clause.act] >= _BORNE_OUT] or sure
        heads = [read for read in sure if not any(self._covers(o.clause.act, read.clause.act) for o in sure)]
        if head := max(heads, key=lambda read: read.confidence + odds[read.clause.act], default=None):
            need = head.clause.act
            for covered in {read.clause.act for read in matter.stated if self._covers(need, read.clause.act)}:
                odds[need], odds[covered] = odds[need] + odds[covered], 0
            # A story may drown a clear request, and only another need counts against it.
            rival = max(chance for label, chance in odds.items() if label != need and label not in self.acts)
            odds[need] = max(odds[need], head.confidence - rival)
        top, second, *_ = sorted(odds, key=lambda label: -odds[label])
        if all(
            among(one, self.needs.get(other, Need()).echoes) for one, other in ((top, second), (second, top))
        ):
            odds[top], odds[second] = odds[top] + odds[second], 0  # each procedure turns into the other
        elif top in GENERAL and second in GENERAL:  # either way it is only looked up
            odds[top], odds[second] = odds[top] + odds[second], 0
        elif top == REFUND and odds[top] < LIKELY and self._covers(second, top):
            odds[second], odds[top] = min(odds[top] + odds[second], LIKELY), 0  # it is only the remedy
        matter.odds = dict(sorted(odds.items(), key=lambda item: -item[1]))
        if not stated:
            matter.clauses = [clause.model_copy(update={"role": "request"}) for clause in matter.clauses]
