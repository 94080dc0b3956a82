"""Tells which language a message is in.

Statistical detectors guess wildly at a few misspelt words. So the words of the workspace's own examples
decide first, and the detector is asked only about a message that they do not account for. A language with no
examples has the words of its replies and its word list instead.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from casework.encoder import detector
from casework.understanding import words
from casework.understanding.entities import EMAIL
from casework.understanding.spelling import WORD, Speller
from casework.workspace import folder

DEFAULT = "en"

_NO_LANGUAGE = re.compile(
    rf"{EMAIL.pattern}|https?://\S+|\[[a-z ]+ removed\]|(?<![\w-])[A-Za-z_-]*\d[\w-]*", re.ASCII
)
_SAMPLE = 1_000  # characters, from each end of a long message
_FAMILIAR = 0.7  # the share of known words that settles the language
_SURE = 0.6  # the detector's odds that it takes to call a language unsupported
_BORROWED = 10  # times commoner elsewhere
_LAST_LATIN = "\u036f"
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_STEM = 5  # letters. Replies have few of a word's forms, and not those that a customer uses.


def without_examples(workspace: folder.Workspace) -> dict[str, str]:
    """All that is written in each language that rests on its replies and its word list."""
    listed = {*words.languages(), *workspace.words} - folder.built_in_examples().keys()
    return {
        language: " ".join(
            [
                *(_JINJA.sub(" ", reply) for reply in workspace.templates[language].values()),
                *(phrase for phrases in workspace.words.get(language, {}).values() for phrase in phrases),
            ]
        )
        for language in sorted(listed & workspace.templates.keys())
    }


class Languages:
    def __init__(
        self, messages: Mapping[str, Iterable[str]], speller: Speller, written: Mapping[str, str] = {}
    ) -> None:
        self._speller = speller
        uses = {
            language: Counter(WORD.findall(words.fold(" ".join(texts))))
            for language, texts in messages.items()
        }
        self._stems: dict[str, set[str]] = {}
        for language, text in written.items():
            found = WORD.findall(words.fold(text))
            uses.setdefault(language, Counter()).update(found)
            self._stems[language] = {word[:_STEM] for word in found if len(word) >= _STEM}
        self._other_script = {
            language
            for language, some in uses.items()
            if sum(word[0] > _LAST_LATIN for word in some) > len(some) / 2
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
        known = {language: sum(self._has(language, word) for word in said) for language in self._vocabularies}
        best = max(known, key=lambda language: (known[language], language == usual, language == DEFAULT))
        if len(other_script) > len(said) / 2:
            if best in self._other_script and (
                known[best] > len(said) / 2 or (best == usual and len(said) < 3)
            ):
                return best
            return detector.guess(" ".join(w for w in text.split() if not w.isascii()))[0]

        lead = known[best] - known.get(usual, 0)
        foreign_pair = len(said) == 2 and not known[best] and not text.isascii()
        if len(said) < 3 and not foreign_pair:
            # "Hola" may open a conversation in Spanish, but "gracias" does not turn an English one.
            opens = current is None and lead > 0 and known[best] == len(said) and len("".join(said)) > 2
            return best if opens else usual
        if known[best] >= _FAMILIAR * len(said) and (best == usual or lead >= 2):
            return best

        likeliest, odds = detector.guess(text.lower())
        if likeliest in known:
            convincing = known[likeliest] > known.get(usual, 0) or odds >= 0.9
        else:
            # In a language with few known words, the detector's slip to a neighbour must not end the talk.
            enough = _FAMILIAR / 2 if best == current and best in self._stems else _FAMILIAR
            convincing = odds >= _SURE and known[best] < enough * len(said)
        if convincing:
            return likeliest
        return best if lead >= 2 and known[best] > len(said) / 2 else usual

    def _has(self, language: str, word: str) -> bool:
        seen = self._vocabularies[language]
        inflected = word not in self._known and word[:_STEM] in self._stems.get(language, ())
        return word in seen or inflected or self._speller.mend(word) in seen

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
