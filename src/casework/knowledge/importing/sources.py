"""What one import found, and the reader of a folder or file."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from casework.contracts.errors import CaseworkError, Problem
from casework.knowledge.importing import formats
from casework.knowledge.importing.errors import Unreadable, Withheld
from casework.workspace.articles import Article

# Wraps the files or pages to be read, so that a command can show progress.
Progress = Callable[[Sequence[str]], Iterable[str]]


@dataclass
class Haul:
    articles: dict[str, Article] = field(default_factory=dict)  # by file
    origins: dict[str, str] = field(default_factory=dict)  # the path or address that each file came from
    skipped: dict[str, str] = field(default_factory=dict)  # why, by path or address
    unread: set[str] = field(default_factory=set)  # the skipped ones that may still be for customers
    whole: bool = True  # false when part of the source could not even be listed

    def skip(self, origin: str, error: Unreadable) -> None:
        self.skipped[origin] = str(error)
        if not isinstance(error, Withheld):
            self.unread.add(origin)

    def add(self, origin: str, articles: Iterable[Article], left_out: Iterable[Problem] = ()) -> None:
        self.skipped |= {f"{origin}, line {problem.line}": problem.cause for problem in left_out}
        for article in articles:
            file, copy = article.file, 1
            while file in self.articles:
                copy += 1
                file = f"{article.file.removesuffix('.md')}-{copy}.md"
            self.articles[file], self.origins[file] = replace(article, file=file), origin


def read_path(
    source: Path, *, base_url: str = "", ignore: Path | None = None, progress: Progress = iter
) -> Haul:
    """`ignore` is the workspace, which may lie inside the source."""
    if not source.exists():
        raise CaseworkError(f"There is no file or folder {source}.")
    root, haul = source if source.is_dir() else source.parent, Haul()
    for name in progress(_names(source, haul, ignore) if source.is_dir() else [source.name]):
        path = root / name
        try:
            if path.suffix.lower() not in formats.SUFFIXES or not path.is_file():
                raise Unreadable("it is not Markdown, HTML, PDF, DOCX or CSV")
            if source.is_dir() and not path.resolve().is_relative_to(root.resolve()):
                raise Unreadable("it is a link to a file outside the folder")
            if path.stat().st_size > formats.MAX_BYTES:
                raise Unreadable(formats.TOO_LARGE)
            haul.add(name, *formats.read(path.read_bytes(), name, path.suffix.lower(), _link(base_url, name)))
        except Unreadable as error:
            haul.skip(name, error)
        except OSError as error:
            haul.skip(name, Unreadable(f"it cannot be read: {error.strerror}"))
    return haul


def _names(root: Path, haul: Haul, ignore: Path | None, within: str = "") -> list[str]:
    try:
        paths = sorted(path for path in (root / within).iterdir() if not path.name.startswith("."))
    except OSError as error:
        haul.skipped[within or "."], haul.whole = f"it cannot be read: {error.strerror}", False
        return []
    names = []
    for path in paths:
        if path.is_symlink() or not path.is_dir():
            names.append(within + path.name)
        elif not (ignore and path.resolve() == ignore.resolve()):
            names += _names(root, haul, ignore, f"{within}{path.name}/")
    return names


def _link(base_url: str, name: str) -> str:
    page = re.sub(r"(?:(?<![^/])index)?\.(?:mdx?|markdown)$", "", name)
    return base_url and f"{base_url.rstrip('/')}/{quote(page)}"
