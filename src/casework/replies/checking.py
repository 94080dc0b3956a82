"""The check on what a language model wrote. Both texts still hold placeholders, which code fills in later."""

import re
from collections import Counter
from collections.abc import Sequence

from casework.llm.redaction import PLACEHOLDER

_WORD = re.compile(r"[^\W\d_]+")
_STEM = 5
# Whatever is a value, a link or markup has to come from a placeholder.
_LITERAL = re.compile(r"\d|[$€£¥%@<>\[\]]|\w\.[a-z]{2,}\b|://")
_CLAIMS = {
    "en": r"""
        (?:i|we)(?:['’](?:ve|ll)|\ (?:have|will|shall|am\ going|are\ going|promise|guarantee|just|\w+ed|sent))
      | (?:has|have)\ (?:\w+\ )?been | (?:was|were|is\ now|is\ being)\ \w+ed | on\ (?:its|the)\ way
      | will\ (?:call|phone|ring|contact|email|write|reach|get\ back|be\ in\ touch) | call\ ?back""",
    "es": r"(?:he|hemos|ha\ sido|han\ sido)\ \w+[ai]d[oa]s? | \w{3,}(?:aré|aremos|eremos|iremos) | vamos",
    "de": r"ich\ habe | wir\ haben | ich\ werde | wir\ werden | wurden? | rufen\ (?:sie|wir) | rückruf",
    "fr": r"j['’]ai | nous\ avons | je\ vais | nous\ allons | (?:a|ont)\ été | \w{3,}(?:erai|erons|erez)",
    "pt": r"(?:foi|foram)\ \w+[ai]d[oa]s? | vamos | vou | \w{4,}ei | \w{3,}[aei]remos",
    "it": r"""
        (?:ho|abbiamo|(?:è|sono)\ stat[oaie])\ (?:già\ )?\w+(?:[aiu]t|ss)[oaie]
      | \w{3,}(?:[ei]rò|[ei]remo)""",
    "nl": r"""
        ik\ (?:heb|zal|ga) | (?:we|wij)\ (?:hebben|zullen|gaan|bellen|nemen\ contact) | terugbellen
      | (?:is|zijn|werd)\ (?:al\ |nu\ )?
        (?:(?:op|af)?ge\w{3,}(?<!e)[dt]|terugbetaald|teruggestort|verzonden)""",
}
# English words that a sentence may gain without saying more than its source.
_GLUE = _WORD.findall(
    "a an the you your yours we our us it its they them their this that these those is are be to of for in "
    "on at as with and also do does s re please"
)
# Words that a sentence may neither gain nor lose.
_LIMITS = _WORD.findall(
    "not no never t cannot only if unless except within before after until without but than up least most "
    "may might must usually or nicht kein keine nur wenn außer solo sólo si salvo sin ne pas sauf seulement "
    "sans não só apenas se exceto sem non soltanto tranne senza entro niet geen alleen tenzij behalve zonder "
    "binnen"
)


def sentences(text: str) -> list[str]:
    """A list or a table is one piece, so that no step can be left out of it."""
    found = []
    for block in filter(None, map(str.strip, re.split(r"\n\s*\n", text))):
        if re.search(r"^\s*(?:[-*+|]|\d+[.)])\s", block, re.MULTILINE):
            found.append(block)
        else:
            found += re.split(r"(?<=[^\W\d][.!?]|[\d\]”)][.!?])\s+(?=[A-ZÀ-Þ¿¡\[])", " ".join(block.split()))
    return found


def draft_fault(text: str, evidence: Sequence[str]) -> str:
    """Why this text may not even be shown to a person as a draft, or nothing."""
    source = " ".join(evidence)
    if not text.strip() or len(text) > 2 * len(source) + 200:
        return "length"
    if set(_values(text)) - set(_values(source)):
        return "value_not_in_evidence"
    if any(found not in _bare(source) for found in _LITERAL.findall(_bare(text))):
        return "value_not_in_evidence"
    if _claims(text) - _claims(source):
        return "claim_or_promise"
    return ""


def prose_fault(text: str, evidence: Sequence[str]) -> str:
    """Each sentence must restate one sentence of the evidence, in that sentence's own words."""
    if fault := draft_fault(text, evidence):
        return fault
    restated = all(any(_restates(said, source) for source in evidence) for said in sentences(text))
    return "" if restated else "not_in_evidence"


def translation_fault(translated: Sequence[str], originals: Sequence[str], language: str = "") -> str:
    """No word of a translation can be checked, so each sentence is held to its original's values and size."""
    if len(translated) != len(originals):
        return "length"
    for text, source in zip(translated, originals, strict=True):
        if not text.strip() or len(text) > 1.7 * len(source) + 15:
            return "length"
        invented = any(found not in _bare(source) for found in _LITERAL.findall(_bare(text)))
        if invented or Counter(_values(text)) != Counter(_values(source)):
            return "value_not_in_evidence"
        if _claims(text, language) and not _claims(source):
            return "claim_or_promise"
    return ""


def _restates(said: str, source: str) -> bool:
    def limits(text: str) -> list[str]:
        return [word for word in _words(text) if word in _LIMITS]

    def stems(text: str) -> list[str]:
        return [word[:_STEM].removesuffix("s") for word in _words(text) if word not in _GLUE]

    kept, all_of_them = stems(said), stems(source)
    remaining = iter(all_of_them)
    in_order = all(stem in remaining for stem in kept)
    same = (_values(said), limits(said)) == (_values(source), limits(source))
    return same and in_order and len(kept) >= 0.75 * len(all_of_them)


def _bare(text: str) -> str:
    return PLACEHOLDER.sub(" ", text)


def _words(text: str) -> list[str]:
    return _WORD.findall(_bare(text).casefold())


def _values(text: str) -> list[str]:
    return [match[0] for match in PLACEHOLDER.finditer(text)]


def _claims(text: str, language: str = "") -> set[str]:
    """In English and `language`, if it is given: a Portuguese verb's ending is a Romanian noun's."""
    phrases = "|".join(some for code, some in _CLAIMS.items() if not language or code in ("en", language))
    return {claim.casefold() for claim in re.findall(rf"\b(?:{phrases})\b", text, re.VERBOSE | re.IGNORECASE)}
