"""What one import found, and the reader of a folder or file."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from casework.contracts.errors import CaseworkError
from casework.knowledge import plain
from casework.knowledge.importing import formats
from casework.knowledge.importing.errors import BadRow, Unexplained, Unreadable, Withheld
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
    torn: set[str] = field(default_factory=set)  # those with a bad row, which may be any of their articles
    withheld: set[str] = field(default_factory=set)  # the files of rows that are no longer for customers
    unexplained: bool = False  # whether something waits for the operator to say who may see it
    # Whether its own content withholds something. A site that refuses every page may only be out of order.
    withholds: bool = False
    hidden: dict[str, list[str]] = field(default_factory=dict)  # how each part begins, by path or address
    _names: set[str] = field(default_factory=set)

    def skip(self, origin: str, error: Unreadable) -> None:
        self.skipped[origin] = str(error)
        self.unexplained |= isinstance(error, Unexplained)
        if not isinstance(error, Withheld):
            self.unread.add(origin)
        if isinstance(error, BadRow):
            self.torn.add(origin)

    def add(self, origin: str, article: Article) -> None:
        file = self._free(article.file)
        self.articles[file], self.origins[file] = replace(article, file=file), origin

    def read(self, origin: str, file: formats.File) -> None:
        for entry in formats.read(file):
            place = ", ".join(filter(None, (origin, entry.place)))
            if entry.hidden:
                self.hidden[place] = entry.hidden
            if isinstance(entry.outcome, Article):
                self.add(origin, entry.outcome)
                continue
            self.skip(place, entry.outcome)
            name = self._free(entry.file)  # or a later row of the same title would take its file
            if isinstance(entry.outcome, Withheld):
                self.withheld.add(name)
                self.withholds = True
            else:
                self.torn.add(origin)

    def keeps(self, origin: str, file: str) -> bool:
        """Whether an earlier article stays as it is, because what it came from could not be read."""
        is_lost = origin in self.torn and file not in self.articles and file not in self.withheld
        return is_lost or origin in self.unread

    def _free(self, name: str) -> str:
        copies = (f"{name.removesuffix('.md')}-{copy}.md" for copy in count(2))
        self._names.add(free := next(each for each in chain([name], copies) if each not in self._names))
        return free


def read_path(
    source: Path,
    *,
    base_url: str = "",
    meanings: Mapping[str, str] = {},
    ignore: Path | None = None,
    progress: Progress = iter,
) -> Haul:
    """`ignore` is the workspace, which may lie inside the source."""
    if not source.exists():
        raise CaseworkError(f"There is no file or folder {source}.")
    root, haul = source if source.is_dir() else source.parent, Haul()
    for name in progress(_names(source, haul, ignore) if source.is_dir() else [source.name]):
        path = root / name
        try:
            if path.suffix.lower() not in formats.SUFFIXES or not path.is_file():
                raise Unreadable("it is not Markdown, HTML, PDF, DOCX, CSV or JSON")
            if source.is_dir() and not path.resolve().is_relative_to(root.resolve()):
                raise Unreadable("it is a link to a file outside the folder")
            if path.stat().st_size > formats.MAX_BYTES:
                raise Unreadable(formats.TOO_LARGE)
            sheet = partial(_style_sheet, root, path)
            haul.read(name, formats.File(path.read_bytes(), name, _link(base_url, name), meanings, sheet))
        except Unreadable as error:
            haul.skip(name, error)
            haul.withholds |= isinstance(error, Withheld)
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


def _style_sheet(root: Path, page: Path, address: str) -> str:
    """One that was saved with the page."""
    link = urlsplit(address)
    path = ((root if link.path.startswith("/") else page.parent) / unquote(link.path).lstrip("/")).resolve()
    if link.netloc or not (path.is_relative_to(root.resolve()) and path.is_file()):
        return ""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(formats.MAX_BYTES)


def _link(base_url: str, name: str) -> str:
    page = re.sub(f"{plain.MARKDOWN_FILE}$", "", name)
    return base_url and f"{base_url.rstrip('/')}/{quote(page)}"
