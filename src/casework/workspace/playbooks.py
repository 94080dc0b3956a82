"""playbooks/NAME.yaml: a workspace's own needs."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from casework.contracts.catalogue import Catalogue
from casework.contracts.errors import BadFile, Problem
from casework.contracts.files import Yaml
from casework.needs.playbook import Playbook
from casework.workspace import templates


def parse(text: str, file: str, built_in: Mapping[str, str]) -> tuple[Playbook, Yaml]:
    source = Yaml(text, file)
    if isinstance(source.data, dict):
        source.data.setdefault("need", PurePosixPath(file).stem)
    book = source.read(Playbook)
    for language, replies in book.replies.items():
        templates.checked(replies, source, ("replies", language), built_in)
    if strangers := sorted(set().union(*book.replies.values()) - {*book.replies.get("en", ()), *built_in}):
        raise BadFile(
            [
                source.problem(
                    ["replies"], f"{strangers[0]} has no English text, which the others fall back on"
                )
            ]
        )
    return book, source


def declare(
    books: Sequence[tuple[Playbook, Yaml]],
    catalogue: Catalogue,
    replies: Collection[str],
    taught: Collection[str],
) -> Iterator[Problem]:
    """Add each to the catalogue, and give their faults. `taught` are the needs with examples of their own."""
    files: dict[str, str] = {}
    for book, source in books:
        if files.setdefault(book.need, source.file) != source.file:
            yield source.problem(["need"], f"{files[book.need]} already declares {book.need}")
        if book.need not in catalogue.needs and book.need not in taught:
            yield source.problem(["examples"], "it has no examples, so no message could lead to it")
        yield from (source.problem(where, cause) for where, cause in book.faults(catalogue.tools, replies))
        catalogue.declare(book.need, book, book.procedure(catalogue.tools))
