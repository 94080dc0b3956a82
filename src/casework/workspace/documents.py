"""Markdown with YAML front matter, as policies and articles are written."""

import re
from dataclasses import dataclass

from casework.contracts.files import Yaml

_FRONT_MATTER = re.compile(r"\A(\s*)---[ \t]*\n(.*?)^---[ \t]*$\n?", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Document:
    front: Yaml
    body: str
    body_line: int


def split(text: str, file: str) -> Document:
    found = _FRONT_MATTER.match(text)
    if not found:
        return Document(Yaml("", file), text, 1)
    front = Yaml(found[2], file, first_line=found[1].count("\n") + 2)
    return Document(front, text[found.end() :], found[0].count("\n") + 1)
