"""The word lists in `words/` and a workspace's own, as patterns to match against folded text."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from casework.contracts.reading import fold as fold
from casework.understanding import added_words

# A letter or digit of a script that puts spaces between its words.
_SPACED = r"[^\W\u0e00-\u0e7f\u3000-\ud7ff]"
# The lists of the workspace that is being served. They are kept as JSON, which the caches can take as a key.
_added: ContextVar[str] = ContextVar("added_words", default="{}")


def tidy(text: str) -> str:
    """One form for each character, single spaces, and no blank lines."""
    lines = (
        " ".join(line.split()) for line in unicodedata.normalize("NFKC", text.replace("´", "'")).splitlines()
    )
    return "\n".join(filter(None, lines))


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of these regular expressions as whole words."""
    return re.compile(rf"(?<!{_SPACED})(?:{'|'.join(phrases)})(?!{_SPACED})", re.MULTILINE)


@contextmanager
def adding(lists: Mapping[str, Mapping[str, Any]]) -> Iterator[None]:
    """Within it, a workspace's own lists count too. Other threads, and so other tenants, do not see them."""
    token = _added.set(json.dumps(lists))
    try:
        yield
    finally:
        _added.reset(token)


def only(language: str) -> AbstractContextManager[None]:
    """Within it, no other language of the workspace's own counts."""
    return adding({code: lists for code, lists in _given(_added.get()).items() if code == language})


def added(language: str) -> dict[str, Any]:
    """The workspace's lists for this language, as its operator wrote them."""
    return _given(_added.get()).get(language, {})


@lru_cache(maxsize=64)
def _given(as_json: str) -> dict[str, dict[str, Any]]:
    return dict(json.loads(as_json))


def pattern(name: str, language: str = "") -> re.Pattern[str]:
    """One language's list, or else that list in every language at once, since customers mix languages."""
    return _pattern(name, language, _added.get())


@lru_cache(maxsize=8192)
def _pattern(name: str, language: str, as_json: str) -> re.Pattern[str]:
    files = [lists for code, lists in languages().items() if language in ("", code)]
    phrases = [_expand(phrase, lists) for lists in files for phrase in lists.get(name, [])]
    for code, given in _given(as_json).items():
        if code == language or (not language and name in added_words.MIXED):
            phrases += added_words.patterns(given, alone=code not in languages()).get(name, [])
    # Longest first, so that "no problem" is not cut short by "no".
    return any_of(sorted(phrases, key=len, reverse=True) or ["(?!)"])


def has(name: str, folded: str) -> bool:
    return pattern(name).search(folded) is not None


def without(name: str, folded: str) -> str:
    return pattern(name).sub(lambda match: " " * len(match[0]), folded)


@cache
def table(name: str) -> dict[str, Any]:
    """A section of `tables.toml`, which holds what is the same in every language."""
    return dict(tomllib.loads((Path(__file__).parent / "tables.toml").read_text(encoding="utf-8"))[name])


def _expand(phrase: str, lists: dict[str, list[str]]) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: _expand(f"(?:{'|'.join(lists[name[1]])})", lists), phrase)


@cache
def languages() -> dict[str, dict[str, list[str]]]:
    paths = sorted((Path(__file__).parent / "words").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}
