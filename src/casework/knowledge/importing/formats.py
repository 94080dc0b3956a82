"""Reads one file of any supported format as articles in Markdown."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urljoin, urlsplit

from casework.contracts.errors import BadFile, Problem
from casework.knowledge import cutting, plain
from casework.knowledge.importing import fronts, pages, pdfs
from casework.knowledge.importing.errors import Unreadable
from casework.workspace import sheets, texts
from casework.workspace.articles import Article
from casework.workspace.texts import MAX_FILE_BYTES

MAX_BYTES = 50_000_000
TOO_LARGE = f"it is over {MAX_BYTES // 1_000_000} MB"


@dataclass
class _Text:
    body: str
    front: dict[str, Any] = field(default_factory=dict)


def read(content: bytes, name: str, suffix: str, url: str = "") -> tuple[list[Article], list[Problem]]:
    """Its articles, and the rows that were left out.

    `name` is the file's path within its source, and `url` its public link, if that is known.
    """
    if not content.strip():
        raise Unreadable("it is empty")
    left_out: list[Problem] = []
    try:
        if suffix == ".csv":
            articles = list(_rows(content, name, url, left_out))
        else:
            text = _READERS[suffix](content, url)
            articles = [_article(text, name, url, fronts.day_comes_first([(1, text.front)]))]
        if left_out and not articles:
            raise BadFile(left_out[:3])
    except Unreadable:
        raise
    except BadFile as error:
        raise Unreadable("; ".join(f"line {p.line}: {p.cause}" for p in error.problems)) from None
    except Exception as error:  # the PDF, DOCX and HTML libraries raise all sorts at a damaged file
        raise Unreadable(f"it is damaged, or is not a {suffix} file ({type(error).__name__})") from error
    if any(len(article.source.encode()) > MAX_FILE_BYTES for article in articles):
        raise Unreadable(f"it holds over {MAX_FILE_BYTES // 1_000_000} MB of text: split it")
    if not (articles := list(filter(cutting.passages, articles))):
        raise Unreadable("it holds no text, apart from headings and links")
    return articles, left_out


def slug(text: str) -> str:
    return (
        re.sub(r"[\W_]+", "-", text.casefold()).encode()[:80].decode(errors="ignore").strip("-") or "untitled"
    )


def _article(text: _Text, name: str, url: str, day_first: bool, part: str = "") -> Article:
    """`part` names one of several articles in a file."""
    path, body = PurePosixPath(name), text.body.replace("\0", "").strip()
    heading = re.match(r"#+ +(.+)", body) or re.search(r"^# +(.+)", body, re.MULTILINE)
    title = text.front.get("title") or (plain.readable(heading[1]) if heading else "")
    stem = path.parent.name if path.stem.lower() in ("index", "readme") and path.parent.name else path.stem
    front = text.front | {"title": " ".join(str(title or re.sub("[-_]", " ", stem).capitalize()).split())}
    link = urljoin(url, str(front.get("url") or ""))
    front["url"] = link if urlsplit(link).scheme in ("http", "https") else ""
    parts = [*path.parent.parts, path.stem, *filter(None, [part])]
    return Article("/".join(map(slug, parts)) + ".md", fronts.checked(front, day_first), body)


def _markdown(content: bytes, url: str) -> _Text:
    body, given = fronts.split(texts.decoded(content, ""))
    return _Text(body, fronts.kept(given))


def _rows(content: bytes, name: str, url: str, left_out: list[Problem]) -> Iterator[Article]:
    columns = {"question": ("question", "questions", "q"), "answer": ("answer", "answers", "a")}
    found = sheets.rows(texts.decoded(content, ""), "", *columns, names=columns, problems=left_out)
    rows = [(line, row, fronts.kept(row)) for line, row in found]
    day_first = fronts.day_comes_first((line, front) for line, _, front in rows)
    for line, row, front in rows:
        text = _Text(row["answer"], front | {"title": plain.readable(row["question"])})
        try:
            yield _article(text, name, url, day_first, row["question"])
        except Unreadable as error:
            left_out.append(Problem("", line, str(error)))


_READERS: dict[str, Callable[[bytes, str], _Text]] = {
    **dict.fromkeys((".md", ".mdx", ".markdown"), _markdown),
    **dict.fromkeys((".html", ".htm"), lambda content, url: _Text(*pages.from_html(content, url))),
    ".docx": lambda content, _: _Text(pages.from_docx(content)),
    ".pdf": lambda content, _: _Text(pdfs.markdown(content)),
}
SUFFIXES = {*_READERS, ".csv"}
