"""Tells which language a message is in.

Statistical detectors guess wildly at a few misspelt words. So the words of the workspace's own examples
decide first, and the detector is asked only about a message that they do not account for.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from casework.understanding import words
from casework.understanding.entities import EMAIL
from casework.understanding.spelling import WORD, Speller

DEFAULT = "en"

_NO_LANGUAGE = re.compile(
    rf"{EMAIL.pattern}|https?://\S+|\[[a-z ]+ removed\]|(?<![\w-])[A-Za-z_-]*\d[\w-]*", re.ASCII
)
_SAMPLE = 1_000  # characters, from each end of a long message
_FAMILIAR = 0.7  # the share of known words that settles the language
_SURE = 0.6  # the detector's odds that it takes to call a language unsupported
_BORROWED = 10  # times commoner elsewhere
_LAST_LATIN = "\u036f"


class Languages:
    def __init__(self, messages: Mapping[str, Iterable[str]], speller: Speller) -> None:
        self._speller = speller
        uses = {
            language: Counter(WORD.findall(words.fold(" ".join(texts))))
            for language, texts in messages.items()
        }
        shares = {language: _shares(some) for language, some in uses.items()}
        # An example may borrow a word, which does not make it that language's.
        self._vocabularies = {
            language: {
                w
                for w, share in own.items()
                if uses[language][w] > 2
                or all(share * _BORROWED > other.get(w, 0) for other in shares.values())
            }
            for language, own in shares.items()
        }
        self._known = set().union(*self._vocabularies.values())

    def supports(self, language: str) -> bool:
        return language in self._vocabularies

    def detect(self, text: str, current: str | None) -> str:
        usual = current or DEFAULT
        if len(text) > 2 * _SAMPLE:
            text = f"{text[:_SAMPLE]} {text[-_SAMPLE:]}"
        if words.has("address", words.fold(text)):
            return usual
        text = _NO_LANGUAGE.sub(" ", text)
        said = self._telling_words(text)
        other_script = [word for word in said if word[0] > _LAST_LATIN]
        if len(other_script) > len(said) / 2:
            return str(_detector().classify(" ".join(w for w in text.split() if not w.isascii()))[0])

        known = {
            language: sum(word in seen or self._speller.mend(word) in seen for word in said)
            for language, seen in self._vocabularies.items()
        }
        best = max(known, key=lambda language: (known[language], language == usual, language == DEFAULT))
        lead = known[best] - known.get(usual, 0)
        foreign_pair = len(said) == 2 and not known[best] and not text.isascii()
        if len(said) < 3 and not foreign_pair:
            # "Hola" may open a conversation in Spanish, but "gracias" does not turn an English one.
            opens = current is None and lead > 0 and known[best] == len(said) and len("".join(said)) > 2
            return best if opens else usual
        if known[best] >= _FAMILIAR * len(said) and (best == usual or lead >= 2):
            return best

        likeliest, odds = _detector().classify(text.lower())
        if likeliest in known:
            convincing = known[likeliest] > known.get(usual, 0) or odds >= 0.9
        else:
            convincing = odds >= _SURE and known[best] < _FAMILIAR * len(said)
        if convincing:
            return str(likeliest)
        return best if lead >= 2 and known[best] > len(said) / 2 else usual

    def _telling_words(self, text: str) -> list[str]:
        """Names of people, places and products belong to no language."""
        return [
            words.fold(word)
            for place, word in enumerate(WORD.findall(text))
            if place == 0 or not word.istitle() or words.fold(word) in self._known
        ]


def _shares(uses: Counter[str]) -> dict[str, float]:
    total = uses.total()
    return {word: count / total for word, count in uses.items()}


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    detector = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    detector.set_languages(words.table("languages")["detected"])
    return detector
