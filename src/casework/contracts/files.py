"""Typed YAML, where every fault has its file, line and cause."""

import difflib
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from casework.contracts.errors import BadFile, Problem

T = TypeVar("T")
Location = Sequence[str | int]

MAX_YAML_VALUES = 1_000_000


class Strict(BaseModel):
    """A part of a file that people write, where an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


def explain(error: ErrorDetails) -> str:
    where = ".".join(str(part) for part in error["loc"] if isinstance(part, str))
    cause = {"extra_forbidden": "unknown key", "missing": "missing"}.get(error["type"])
    cause = cause or error["msg"].removeprefix("Value error, ")
    return f"{where}: {cause}" if where else cause


def suggest(word: str, known: Sequence[str]) -> str:
    """A hint to end an error with, where the word looks like a slip."""
    close = difflib.get_close_matches(word, known, n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


class _Constructor(SafeConstructor):
    """Leaves dates as text for Pydantic to read, since it can say which one is impossible."""


_Constructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_yaml_str)


class Yaml:
    def __init__(self, text: str, file: str, *, first_line: int = 1) -> None:
        self.file = file
        self._first_line = first_line
        loader = YAML(typ="safe", pure=True)
        loader.Constructor = _Constructor
        try:
            self._root: Node | None = loader.compose(text)
            if self._root is not None and _size(self._root, {}) > MAX_YAML_VALUES:
                raise BadFile.at(file, first_line, f"holds more than {MAX_YAML_VALUES:,} values")
            self.data: Any = None if self._root is None else loader.constructor.construct_document(self._root)
        except YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            cause = getattr(error, "problem", None) or str(error).splitlines()[0]
            raise BadFile.at(
                file, first_line + (mark.line if mark else 0), f"not valid YAML: {cause}"
            ) from None
        except RecursionError:
            raise BadFile.at(file, first_line, "nested too deeply") from None
        except ValueError as error:
            raise BadFile.at(file, first_line, f"not valid YAML: {error}") from None

    def line(self, *location: str | int) -> int:
        """The line of the value at this path of keys and indexes, or of the nearest one around it."""
        node, line = self._root, 0
        for part in location:
            if isinstance(node, MappingNode):
                for key, value in node.value:
                    if key.value == str(part):
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
        return self._first_line + line

    def problem(self, location: Location, cause: str) -> Problem:
        return Problem(self.file, self.line(*location), cause)

    def read(self, shape: type[T], *at: str) -> T:
        """The document, or the value under the keys `at`, as `shape`."""
        data = {} if self.data is None else self.data
        for key in at:
            data = data[key]
        try:
            return TypeAdapter(shape).validate_python(data)
        except ValidationError as error:
            raise BadFile(self.problem((*at, *e["loc"]), explain(e)) for e in error.errors()) from None


def _size(node: Node, seen: dict[int, int]) -> int:
    """How many values there are once every alias is expanded."""
    if id(node) not in seen:
        children = node.value if isinstance(node, SequenceNode) else []
        if isinstance(node, MappingNode):
            children = [value for _, value in node.value]
        seen[id(node)] = 1 + sum(_size(child, seen) for child in children)
    return seen[id(node)]
