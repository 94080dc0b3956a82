"""What a message signals beside its need. Every function takes folded text."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from casework.contracts.reading import Sentiment, Urgency
from casework.understanding import words

_URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
_LONGEST_ANSWER = 200  # characters


def answer(folded: str, references: Sequence[str]) -> Literal["yes", "no"] | None:
    """A yes moves money, so every word of it must be a known one. Anything else is asked again."""
    if len(folded) > _LONGEST_ANSWER:
        return None
    for reference in references:
        folded = folded.replace(words.fold(reference), "it")
    if words.has("yes", folded) and "?" not in folded and len(references) < 2:
        rest = words.without("courtesy", words.without("yes", words.without("echo", folded)))
        if not re.search(r"[^\s.,!;:'\"\-–—👍✅🙂😊🙏\ufe0f]", rest) and not words.has("not_yes", folded):
            return "yes"
    if words.has("hedge", folded):
        return None
    return "no" if words.has("no", folded) else None


def agrees(folded: str, references: Sequence[str], goods: Sequence[str]) -> bool:
    """A clear yes, which may name the `goods` that were read back: "yes, cancel the lamp"."""
    if own := {re.escape(word) for word in re.findall(r"[^\W\d]{3,}", words.fold(" ".join(goods)))}:
        item = rf"(?:{'|'.join(own)})(?:e?s|ara|e)?"
        named = (
            rf"(?:{words.pattern('article').pattern} )?\b{item}(?: {item})*(?: order| plan| subscription)?\b"
        )
        folded = re.sub(named, "it", folded)
    return answer(folded, references) == "yes"


def wants_person(folded: str, *, model_says_so: bool) -> bool:
    meant = words.without("not_wants_person", folded)
    return words.has("wants_person", meant) or (model_says_so and meant == folded)


def without_person(folded: str) -> str:
    """What follows a request for a person in "let me talk to someone about my refund"."""
    request = words.pattern("wants_person").search(folded)
    subject = folded[request.end() :] if request else ""
    return subject if len(subject.split()) > 2 else folded


def is_thankless(folded: str) -> bool:
    return any(words.has(name, folded) for name in ("sarcasm", "dissatisfied", "angry", "frustrated"))


def sentiment(folded: str, *, shouted: bool) -> Sentiment:
    upset = len(words.pattern("frustrated").findall(folded)) + bool(re.search(r"[!?]{2}", folded))
    if words.has("angry", folded) or (shouted and upset) or upset > 2:
        return "angry"
    if is_thankless(folded):
        return "frustrated"
    if words.has("pleased", folded):
        return "positive"
    return "frustrated" if shouted or upset else "neutral"


def is_shouted(text: str) -> bool:
    """Two words or more in capitals. Codes and short abbreviations are not words."""
    return len(re.findall(r"(?<![\w-])[A-Z]{4,}(?![\w-])|\bNOW\b", text)) >= 2


def urgency(folded: str, intents: Sequence[str], mood: Sentiment, sensitive: bool) -> Urgency:
    if sensitive or words.has("emergency", folded):
        return "urgent"
    level = max(_URGENCIES.index(words.table("urgency").get(intent, "normal")) for intent in intents)
    if "not_support" not in intents and words.has("deadline", words.without("no_hurry", folded)):
        level = max(level + 1, _URGENCIES.index("high"))
    elif mood == "angry":
        level = max(level, _URGENCIES.index("normal"))
    return _URGENCIES[min(level, len(_URGENCIES) - 1)]


class SensitiveTopics:
    def __init__(self, operators: Mapping[str, Sequence[str]]) -> None:
        self._operators = {
            topic: words.any_of(rf"{re.escape(words.fold(words.tidy(phrase)))}(?:e?s)?" for phrase in usable)
            for topic, phrases in operators.items()
            if (usable := [phrase for phrase in phrases if phrase.strip()])
        }

    def find(self, folded: str) -> str:
        folded = folded.replace("\n", " ")
        literal = words.without("figure_of_speech", folded)
        built_in = (topic for topic in ("self_harm", "injury") if words.has(topic, literal))
        own = (topic for topic, phrases in self._operators.items() if phrases.search(folded))
        return next(built_in, "") or next(own, "")
