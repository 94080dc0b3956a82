"""Leaves out the paragraphs of a long passage that are about something else than the question."""

import re
from itertools import groupby

from casework.contracts.knowledge import Passage
from casework.encoder import encode, judge
from casework.knowledge import cutting, languages, plain, questions

SHORT = 400  # characters; up to this, a passage is quoted whole
_WORTH_KEEPING, _AS_CLOSE = 2.0, 0.1  # how far behind the best paragraph, in log odds and in likeness
_SENTENCE_END = re.compile(r"[.!][\"”’)]*$")
_LISTED = re.compile(r"^\s*(?:[-|]|\d+\.)|^ ", re.MULTILINE)
_LEANS_BACK = re.compile(
    r"(?:this|that|these|those|it|they|then|so|also|and|or|but|however|otherwise|instead|alternatively|"
    r"once|after|next|finally|such|both|either|there|in (?:this|that|these|those|either|which)|"
    r"for (?:example|instance|this|that))\b|.*\b(?:above|the same|the (?:former|latter))\b",
    re.IGNORECASE | re.DOTALL,
)
_QUALIFIES = re.compile(
    r"\b(?:if|only|unless|except\w*|exclu\w+|exempt|must|requir\w+|needs?|not|no|never|cannot|provided|"
    r"subject to|as long as|until|before|within|appl(?:y|ies)|eligible|limit\w*|restrict\w*|note|warning|"
    r"important|however|but|extra|fees?|costs?|charge[sd]?|final|non-\w+|unavailable|without|longer|"
    r"m(?:in|ax)imum|at (?:least|most)|depend\w*|var(?:y|ies)|hours?|days?|weeks?|months?|years?)\b|"
    r"n['’]t\b|[\d$€£]",
    re.IGNORECASE,
)


def to_the_point(question: str, passage: Passage) -> Passage:
    """A paragraph is never cut, and one that might limit the answer always stays."""
    text, mark, condition = passage.text.partition(cutting.APPLIES_TO)
    if passage.is_policy or passage.language != languages.ENGLISH or len(text) <= SHORT:
        return passage
    parts = _standing_alone(text)
    bound = [bool(_QUALIFIES.search(part) or _LISTED.search(part)) for part in parts]
    if all(bound) or len(parts) == 1:
        return passage
    odds = judge(question, [f"{passage.title}\n{part}" for part in parts])
    alike = encode(parts) @ encode([question])[0]
    kept = [
        must or own >= max(odds) - _WORTH_KEEPING or close >= max(alike) - _AS_CLOSE
        for must, own, close in zip(bound, odds, alike, strict=True)
    ]
    runs = groupby(zip(kept, parts, strict=True), key=lambda pair: pair[0])
    quote = "\n\n".join("\n\n".join(part for _, part in run) if keep else plain.OMITTED for keep, run in runs)
    if not questions.could_answer(question, quote):
        return passage
    return passage.model_copy(update={"text": quote + mark + condition})


def _standing_alone(text: str) -> list[str]:
    """Paragraphs, each with the label that leads into it, and the lists and remarks that go on from it."""
    parts: list[str] = []
    for paragraph in text.split("\n\n"):
        goes_on = _LISTED.search(paragraph) or _LEANS_BACK.match(paragraph)
        if parts and (goes_on or not _SENTENCE_END.search(parts[-1])):
            parts[-1] += f"\n\n{paragraph}"
        else:
            parts.append(paragraph)
    return parts
