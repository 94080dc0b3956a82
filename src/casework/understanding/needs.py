"""Groups a turn's clauses into matters, and says what each matter asks for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from casework.understanding import words
from casework.understanding.classifier import CONFIDENT
from casework.understanding.clauses import Clause
from casework.understanding.entities import find_entities

ASIDE = ""  # the label of words that ask for nothing: "the blue one", "I ordered last week"
PERSON = "human.request"
SPAM = "not_support"
NO_NEED = frozenset({ASIDE, PERSON, SPAM, "greeting", "thanks", "unclear"})
CERTAIN = 0.9  # what it takes to find a second need that was not announced
_SURELY_SPAM = 0.85  # a binned customer gets no reply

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
        return self.intent != ASIDE and self.confidence >= (
            _SURELY_SPAM if self.intent == SPAM else CONFIDENT
        )

    @property
    def asks(self) -> bool:
        return sum(self.odds.get(intent, 0) for intent in NO_NEED) < 0.5


def find_matters(clauses: list[Clause], classify: Callable[[str], dict[str, float]]) -> list[Matter]:
    """The matters in the customer's order. `classify` takes folded text."""

    def read(text: str) -> Matter:
        return Matter(text, classify(words.without("also", words.fold(text)).strip(" ,")))

    if not clauses:
        return []
    whole = read(" ".join(clause.text for clause in clauses))
    if len(clauses) == 1 or (whole.intent == SPAM and whole.confident):
        return [whole]

    matters = [Matter("", {})]
    announced = False
    for clause in clauses:
        part = read(clause.text)
        announced = announced or clause.announced
        if part.asks:
            if _is_another_matter(part, matters[-1], announced):
                matters.append(Matter("", {}))
            matters[-1].stated.append(part)
            announced = False
        matters[-1].text = f"{matters[-1].text} {clause.text}".strip()
    if not matters[0].stated:
        return [whole]

    for matter in matters:
        core = matter.stated[0] if len(matter.stated) == 1 else read(" ".join(p.text for p in matter.stated))
        matter.odds = _settle(matter.stated, core, whole if len(matters) == 1 else core)
    return matters


def _is_another_matter(part: Matter, matter: Matter, announced: bool) -> bool:
    if not (matter.stated and part.confident):
        return False
    earlier = [stated for stated in matter.stated if stated.confident]
    ours, theirs = (set(find_entities(words.fold(m.text)).references) for m in (part, matter))
    if earlier and ours and theirs and not ours & theirs:
        return True
    if announced:  # but "I also want my money back" names a remedy, and a request may be repeated
        remedy = part.intent == "refund.request" and any(_covers(p, part) for p in earlier)
        repeated = part.intent != "question" and any(p.intent == part.intent for p in earlier)
        return not (remedy or repeated)
    if any(p.intent == part.intent or _covers(p, part) or _covers(part, p) for p in earlier):
        return False
    return _stands_alone(part) and any(map(_stands_alone, earlier))


def _stands_alone(part: Matter) -> bool:
    """Any remark about a product or a price reads as `question`, so only a whole question counts."""
    folded = words.fold(part.text)
    remark = part.intent == "question" and (not words.has("asks", folded) or words.has("refers_back", folded))
    return part.confidence >= CERTAIN and not remark


def _covers(need: Matter, other: Matter) -> bool:
    return other.intent in _COVERS.get(need.intent, [])


def _settle(parts: list[Matter], core: Matter, whole: Matter) -> dict[str, float]:
    """A matter's odds: the mean of its asking clauses read with their background and without it."""
    odds = {intent: (chance + whole.odds[intent]) / 2 for intent, chance in core.odds.items()}
    sure = [part for part in parts if part.confident]
    for need in sure:
        if not any(_covers(other, need) for other in sure):
            for covered in {part.intent for part in parts if _covers(need, part)}:
                odds[need.intent] += odds[covered]
                odds[covered] = 0
    return dict(sorted(odds.items(), key=lambda item: -item[1]))
