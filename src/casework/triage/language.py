"""Tells which language a message is in.

Statistical detectors guess wildly at a few misspelt words. So the words of the workspace's own examples
decide first, and the detector is asked only about a message that they do not account for.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from casework.triage import words
from casework.triage.entities import EMAIL

DEFAULT = "en"

_WORD = re.compile(r"[^\W\d_]+")
_NO_LANGUAGE = re.compile(
    rf"{EMAIL.pattern}|https?://\S+|\[[a-z ]+ removed\]|(?<![\w-])[A-Za-z_-]*\d[\w-]*", re.ASCII
)
_SAMPLE = 1_000  # characters, from each end of a long message
_FAMILIAR = 0.7  # of a message's words
_SURE = 0.6


class Languages:
    def __init__(self, messages: Mapping[str, Iterable[str]]) -> None:
        self._vocabularies = {
            language: set(_WORD.findall(words.fold(" ".join(texts)))) for language, texts in messages.items()
        }

    def supports(self, language: str) -> bool:
        return language in self._vocabularies

    def detect(self, text: str, current: str | None) -> str:
        usual = current or DEFAULT
        if len(text) > 2 * _SAMPLE:
            text = f"{text[:_SAMPLE]} {text[-_SAMPLE:]}"
        text = _NO_LANGUAGE.sub(" ", text) if not words.has("address", words.fold(text)) else ""
        said = self._telling_words(text)
        if not said:
            return usual
        if sum(word[0] > "\u036f" for word in said) > len(said) / 2:  # not the Latin script
            return max(
                _detector_odds(" ".join(w for w in text.split() if not w.isascii())).items(),
                key=lambda odds: odds[1],
            )[0]

        known = {lang: sum(word in seen for word in said) for lang, seen in self._vocabularies.items()}
        best = max(known, key=lambda lang: (known[lang], lang == usual, lang == DEFAULT))
        lead = known[best] - known.get(usual, 0)
        if len(said) < 3:
            opens_in_it = current is None and lead > 0 and known[best] == len(said) and len("".join(said)) > 2
            return best if opens_in_it else usual
        if known[best] >= _FAMILIAR * len(said) and (best == usual or lead >= 2):
            return best

        odds = _detector_odds(text.lower())
        likeliest = max(odds, key=odds.__getitem__)
        if likeliest not in known:
            if odds[likeliest] >= _SURE and not self._is_misspelt(said, usual):
                return likeliest
        elif known[likeliest] > known.get(usual, 0) or odds[likeliest] >= 0.9:
            return likeliest
        return best if lead >= 2 else usual

    def _telling_words(self, text: str) -> list[str]:
        """Names of people, places and products belong to no language."""
        return [
            folded
            for place, word in enumerate(_WORD.findall(text))
            if (folded := words.fold(word))
            and (
                not word.istitle()
                or place == 0
                or any(folded in seen for seen in self._vocabularies.values())
            )
        ]

    def _is_misspelt(self, said: list[str], language: str) -> bool:
        """Whether most words are the language's own, or one slip away from one."""
        vocabulary = self._vocabularies.get(language, set())
        slips = {slip for word in vocabulary if len(word) > 3 for slip in _less_one_letter(word)}
        near = sum(word in vocabulary or word in slips for word in said)
        return near >= _FAMILIAR * len(said)


def _less_one_letter(word: str) -> list[str]:
    return [word[:i] + word[i + 1 :] for i in range(len(word))]


def _detector_odds(text: str) -> dict[str, float]:
    return dict(_detector().rank(text))


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    detector = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    detector.set_languages(words.table("languages")["detected"])
    return detector
