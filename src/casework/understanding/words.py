"""The word lists in `words/`, as patterns to match against folded text."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from casework.contracts.reading import fold as fold

# A letter or digit of a script that puts spaces between its words.
_SPACED = r"[^\W\u0e00-\u0e7f\u3000-\ud7ff]"


def tidy(text: str) -> str:
    """One form for each character, single spaces, and no blank lines."""
    lines = (
        " ".join(line.split()) for line in unicodedata.normalize("NFKC", text.replace("´", "'")).splitlines()
    )
    return "\n".join(filter(None, lines))


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of these regular expressions as whole words."""
    return re.compile(rf"(?<!{_SPACED})(?:{'|'.join(phrases)})(?!{_SPACED})", re.MULTILINE)


@cache
def pattern(name: str, language: str = "") -> re.Pattern[str]:
    """One language's list, or else that list in every language at once, since customers mix languages."""
    files = [languages()[language]] if language else languages().values()
    phrases = [_expand(phrase, lists) for lists in files for phrase in lists.get(name, [])]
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
