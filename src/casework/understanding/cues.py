"""What a message signals beside its need. Every function takes folded text."""

import re
from collections.abc import Mapping, Sequence
from typing import get_args

from casework.contracts.reading import Sentiment, Urgency
from casework.understanding import words

_URGENCIES: tuple[Urgency, ...] = get_args(Urgency)


def wants_person(folded: str, language: str = "", *, model_says_so: bool) -> bool:
    meant = words.pattern("needs_no_person", language).sub(" ", words.without("not_wants_person", folded))
    named = words.pattern("calls_a_person", language).search(meant)  # an added language has only the nouns
    return bool(named) or words.has("wants_person", meant) or (model_says_so and meant == folded)


def is_thankless(folded: str) -> bool:
    return any(words.has(name, folded) for name in ("sarcasm", "angry", "frustrated"))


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


def urgency(folded: str, levels: Sequence[Urgency], mood: Sentiment, sensitive: bool) -> Urgency:
    if sensitive or words.has("emergency", folded):
        return "urgent"
    level = max(map(_URGENCIES.index, levels))
    if words.has("deadline", words.without("no_hurry", folded)):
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
