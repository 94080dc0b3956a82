"""Reads one file of any supported format as articles in Markdown."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urljoin, urlsplit

from casework.contracts.errors import BadFile
from casework.knowledge import cutting, plain, tags
from casework.knowledge.importing import fronts, pages, pdfs, tables, word
from casework.knowledge.importing.errors import BadRow, Unreadable, Withheld
from casework.workspace import texts
from casework.workspace.articles import Article
from casework.workspace.texts import MAX_FILE_BYTES

MAX_BYTES = 50_000_000
TOO_LARGE = f"it is over {MAX_BYTES // 1_000_000} MB"
_HTML_CELL = re.compile(r"<(p|div|h\d|[ou]l|table|section|details|span|style|html)[\s>]", re.IGNORECASE)


@dataclass(frozen=True)
class File:
    content: bytes
    name: str  # its path within its source
    url: str = ""  # its public link, if that is known
    meanings: Mapping[str, str] = field(default_factory=dict)  # of its columns, as the operator gives them
    style_sheet: Callable[[str], str] = lambda address: ""


@dataclass
class Entry:
    """What came of a file, or of one of its rows."""

    outcome: Article | Unreadable
    place: str = ""  # of a row
    file: str = ""  # the article's, where a row that is skipped still tells which it is
    hidden: list[str] = field(default_factory=list)  # how each part that was left out begins


@dataclass
class _Text:
    body: str
    hidden: list[str] = field(default_factory=list)
    front: dict[str, Any] = field(default_factory=dict)


def read(file: File) -> list[Entry]:
    suffix = PurePosixPath(file.name).suffix.lower()
    if not file.content.strip():
        raise Unreadable("it is empty")
    try:
        if suffix in _TABLES:
            return _rows(_TABLES[suffix](texts.decoded(file.content, ""), file.meanings), file)
        text = _READERS[suffix](file)
        return [Entry(_article(text, file, fronts.day_comes_first([(1, text.front)])), hidden=text.hidden)]
    except Unreadable:
        raise
    except BadFile as error:
        kind = BadRow if suffix == ".csv" and error.problems[0].line > 1 else Unreadable
        raise kind("; ".join(f"line {p.line}: {p.cause}" for p in error.problems)) from None
    except Exception as error:  # the PDF, DOCX and HTML libraries raise all sorts at a damaged file
        raise Unreadable(f"it is damaged, or is not a {suffix} file ({type(error).__name__})") from error


def slug(text: str) -> str:
    return (
        re.sub(r"[\W_]+", "-", text.casefold()).encode()[:80].decode(errors="ignore").strip("-") or "untitled"
    )


def _file_for(name: str, part: str) -> str:
    path = PurePosixPath(name)
    return "/".join(map(slug, [*path.parent.parts, path.stem, *filter(None, [part])])) + ".md"


def _article(text: _Text, file: File, day_first: bool, part: str = "") -> Article:
    """`part` names one of several articles in a file."""
    path, body = PurePosixPath(file.name), text.body.replace("\0", "").strip()
    heading = re.match(r"#+ +(.+)", body) or re.search(r"^# +(.+)", body, re.MULTILINE)
    title = text.front.get("title") or (plain.readable(heading[1]) if heading else "")
    stem = path.parent.name if path.stem.lower() in ("index", "readme") and path.parent.name else path.stem
    front = text.front | {"title": " ".join(str(title or re.sub("[-_]", " ", stem).capitalize()).split())}
    link = urljoin(file.url, str(front.get("url") or ""))
    front["url"] = link if urlsplit(link).scheme in ("http", "https") else ""
    article = Article(_file_for(file.name, part), fronts.checked(front, day_first), body)
    if len(article.source.encode()) > MAX_FILE_BYTES:
        raise Unreadable(f"it holds over {MAX_FILE_BYTES // 1_000_000} MB of text: split it")
    if not cutting.passages(article):
        if text.hidden:
            raise Withheld(f"all its text is hidden, from “{text.hidden[0]}” on")
        skipped = Withheld if part else fronts.skipped(front)  # a row that shows only a picture is no bad row
        raise skipped("it holds no text, apart from headings and links")
    return article


def _markdown(file: File) -> _Text:
    body, given = fronts.split(texts.decoded(file.content, ""))
    return _Text(*tags.without_hidden(body), fronts.kept(given, file.meanings))


def _rows(table: tables.Table, file: File) -> list[Entry]:
    if not (table.rows or table.broken):
        raise Unreadable("no row follows its header")
    sheet = fronts.sheet_of(table.rows.values(), file.meanings)
    dated = ((number, fronts.described(row, file.meanings)) for number, row in table.rows.items())
    day_first = fronts.day_comes_first(dated)
    entries = {number: Entry(Unreadable(cause)) for number, cause in table.broken.items()}
    for number, row in table.rows.items():
        question = row.get("question", "")
        try:
            front = fronts.kept(row, file.meanings, sheet)
            if cause := tables.COLUMNS.missing_from(row):
                raise fronts.skipped(front)(cause)
            answer = row["answer"].strip()
            text = _Text(*(pages.from_fragment if _HTML_CELL.match(answer) else tags.without_hidden)(answer))
            text.front = front | {"title": plain.readable(question)}
            entries[number] = Entry(_article(text, file, day_first, question), hidden=text.hidden)
        except Unreadable as error:
            entries[number] = Entry(error, file=question and _file_for(file.name, question))
    return [replace(entries[number], place=f"{table.counts} {number}") for number in sorted(entries)]


_TABLES = {".csv": tables.from_csv, ".json": tables.from_json}
_READERS: dict[str, Callable[[File], _Text]] = {
    **dict.fromkeys((".md", ".mdx", ".markdown"), _markdown),
    **dict.fromkeys(
        (".html", ".htm"), lambda file: _Text(*pages.from_html(file.content, file.url, file.style_sheet))
    ),
    ".docx": lambda file: _Text(*word.from_docx(file.content)),
    ".pdf": lambda file: _Text(pdfs.markdown(file.content)),
}
SUFFIXES = {*_READERS, *_TABLES}
