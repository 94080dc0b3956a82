"""The built-in examples: each need's, and those of the other acts."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from casework.workspace import folder

ByLanguage = Mapping[str, Mapping[str, Sequence[str]]]  # then by label


@cache
def built_in() -> ByLanguage:
    known = {language: dict(needs) for language, needs in folder.built_in_examples().items()}
    for path in sorted(Path(__file__).parent.glob("acts/*/*.txt")):
        known[path.parent.name][path.stem] = folder.example_lines(path.read_text("utf-8"))
    return known
