"""Groups a turn's clauses into matters, and says what each matter asks for."""

from dataclasses import dataclass, field

from casework.triage import words
from casework.triage.classifier import CONFIDENT, Classifier
from casework.triage.clauses import Clause
from casework.triage.entities import find_entities

ASIDE = ""  # the label of words that ask for nothing: "the blue one", "I ordered last week"
PERSON = "human.request"
SPAM = "not_support"
NO_NEED = frozenset({ASIDE, PERSON, SPAM, "greeting", "thanks", "unclear"})

_CERTAIN = 0.9  # what it takes to bin a message, or to find a second need that was not announced
_COVERS: dict[str, list[str]] = words.table("covers")


@dataclass
class Matter:
    text: str
    odds: dict[str, float]  # the likeliest first
    stated: list["Matter"] = field(default_factory=list)  # its clauses that ask for something

    @property
    def intent(self) -> str:
        return next(iter(self.odds))

    @property
    def confidence(self) -> float:
        return self.odds[self.intent]

    @property
    def confident(self) -> bool:
        return self.intent != ASIDE and self.confidence >= (_CERTAIN if self.intent == SPAM else CONFIDENT)

    @property
    def asks(self) -> bool:
        return sum(self.odds.get(intent, 0) for intent in NO_NEED) < 0.5


def find_matters(clauses: list[Clause], classifier: Classifier) -> list[Matter]:
    """At least one matter, in the customer's order."""

    def read(text: str) -> Matter:
        return Matter(text, classifier.probabilities(text))

    whole = read(" ".join(clause.text for clause in clauses))
    if len(clauses) < 2 or (whole.intent == SPAM and whole.confident):
        return [whole]

    matters = [Matter("", {})]
    announced = False
    for clause in clauses:
        part = read(clause.text)
        announced = announced or clause.announced
        if part.asks:
            if matters[-1].stated and _is_another_matter(part, matters[-1], announced):
                matters.append(Matter("", {}))
            matters[-1].stated.append(part)
            announced = False
        matters[-1].text = f"{matters[-1].text} {clause.text}".strip()
    if not matters[0].stated:
        return [whole]

    for matter in matters:
        core = matter.stated[0] if len(matter.stated) == 1 else read(" ".join(p.text for p in matter.stated))
        matter.odds = _settle(core, whole if len(matters) == 1 else core, matter.stated)
    return matters


def _is_another_matter(part: Matter, matter: Matter, announced: bool) -> bool:
    if announced and part.confident and part.intent not in _covered_by(matter.stated, remedy_only=True):
        return True
    earlier = [p for p in matter.stated if p.confident]
    if not (earlier and part.confident):
        return False
    ours, theirs = (set(find_entities(words.fold(m.text)).references) for m in (part, matter))
    if ours and theirs and not ours & theirs:
        return True
    related = any(_are_related(part.intent, p.intent) for p in earlier)
    return not related and min(part.confidence, max(p.confidence for p in earlier)) >= _CERTAIN


def _covered_by(parts: list[Matter], remedy_only: bool = False) -> set[str]:
    covered = {intent for part in parts if part.confident for intent in _COVERS.get(part.intent, [])}
    return covered & {"refund.request"} if remedy_only else covered


def _are_related(one: str, other: str) -> bool:
    return one == other or one in _COVERS.get(other, []) or other in _COVERS.get(one, [])


def _settle(core: Matter, whole: Matter, parts: list[Matter]) -> dict[str, float]:
    """The odds for a matter: its asking clauses with and without their background, read as one."""
    odds = {intent: (chance + whole.odds[intent]) / 2 for intent, chance in core.odds.items()}
    covered = _covered_by(parts)
    for part in parts:
        if part.confident and part.intent not in covered:
            for intent in covered.intersection(_COVERS.get(part.intent, []), (p.intent for p in parts)):
                odds[part.intent] += odds[intent]
                odds[intent] = 0
    return dict(sorted(odds.items(), key=lambda item: -item[1]))
