"""A folder for each need: its playbook, its examples and replies, and a procedure if it needs arithmetic."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from casework.contracts.catalogue import Catalogue
from casework.contracts.files import Yaml
from casework.needs.playbook import Playbook


@cache
def folders() -> dict[Path, Playbook]:
    files = sorted(Path(__file__).parent.glob("*/playbook.yaml"))
    return {file.parent: Yaml(file.read_text("utf-8"), str(file)).read(Playbook) for file in files}


def declare_all(catalogue: Catalogue) -> None:
    for folder, book in folders().items():
        coded = not book.steps and import_module(f"{__name__}.{folder.name}.procedure")
        catalogue.declare(book.need, book, coded.run if coded else book.procedure(catalogue.tools))


def files(pattern: str) -> Iterator[tuple[str, Path]]:
    """Each need's files that fit the pattern, with the need's name."""
    return ((book.need, file) for folder, book in folders().items() for file in sorted(folder.glob(pattern)))
