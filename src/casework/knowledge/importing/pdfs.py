"""A PDF knows where its words stand and how large they are. This makes headings and tables of that."""

import io
import logging
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

import pypdf

from casework.knowledge import plain
from casework.knowledge.importing.errors import Unreadable

_LONGEST_HEADING, _LONGEST_PLAIN_HEADING = 16, 8  # words
_PAGE_NUMBER = re.compile(r"(page)?\d{1,3}((of|/)\d+)?", re.IGNORECASE)
# The reason for a skipped file is reported once, by us.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def markdown(content: bytes) -> str:
    try:
        pages = [page for page in pypdf.PdfReader(io.BytesIO(content)).pages if "/Contents" in page]
        sheets = [page.extract_text(extraction_mode="layout").strip("\n") for page in pages]
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise Unreadable("it is encrypted: save it without a password") from None
    if not "".join(sheets).strip():
        raise Unreadable("it is a scan, with no text to read: run it through OCR first")
    lines = list(_with_tables(plain.literal("\n\n".join(_without_margins(sheets)))))
    levels = _prominent(pages)
    if len(levels) <= 1:  # at most a title
        levels = _set_apart(lines) | levels
    written: list[str] = []
    below = 0.0  # the level of the heading that follows, or infinity for text
    for line in reversed(lines):
        level = levels.get(_squeezed(line), math.inf)
        if level == below and written[-1].startswith("\n#"):  # a heading of two lines
            written[-1] = written[-1].replace("# ", f"# {line} ", 1)
            continue
        # One with nothing under it would be in no passage, so it stays text.
        is_heading = level < below
        written.append(f"\n{'#' * int(level)} {line}\n" if is_heading else line)
        if line:
            below = level if is_heading else math.inf
    return "\n".join(reversed(written))


def _without_margins(sheets: list[str]) -> Iterator[str]:
    """A page's first or last line goes if it is its number, or if most pages have it but for a number."""
    pages = [sheet.rstrip().splitlines() or [""] for sheet in sheets]

    def shape(line: str) -> str:
        return line if "step" in line.casefold() else re.sub(r"\d+", "0", _squeezed(line))

    repeats = Counter(each for lines in pages for each in {shape(lines[0]), shape(lines[-1])})
    running = {each for each, count in repeats.items() if count > max(len(pages) / 2, 1)}
    for lines in pages:
        for edge in (0, -1):
            if shape(lines[edge]) in running or _PAGE_NUMBER.fullmatch(_squeezed(lines[edge])):
                lines[edge] = ""
        yield "\n".join(lines)


def _with_tables(text: str) -> Iterator[str]:
    """Its lines. Neighbours that wide gaps cut into as many cells are the rows of one table."""
    text = re.sub(r"(?m)^ *(?:[•◦▪] *|(\d+[.)]|-) +)", lambda item: f"{item[1] or '-'} ", text)
    rows = [
        ([" ".join(cell.split()) for cell in re.split(" {3,}", line.strip())], bool(gap))
        for line, gap in re.findall(r"(?m)^(.*\S.*)\n?((?: *\n)*)", text)
    ]
    for width, alike in groupby(rows, lambda row: len(row[0])):
        group = list(alike)
        if width > 1 and len(group) > 1:
            head, *body = ("|".join(["", *(c.replace("|", r"\|") for c in cells), ""]) for cells, _ in group)
            yield from ("", head, "|-" * width + "|", *body, "")
        else:
            for cells, ends_paragraph in group:
                yield from (" ".join(cells), *[""] * ends_paragraph)


def _prominent(pages: list[pypdf.PageObject]) -> dict[str, float]:
    """The level of each line that is larger than the running text, or bold, and is not part of a sentence."""
    pieces: list[tuple[tuple[int, bool], str]] = []

    def note(text: str, page: list[float], line: list[float], font: Any, size: float) -> None:
        points = size * math.hypot(*page[2:4]) * math.hypot(*line[2:4])
        pieces.append(((round(points), "bold" in str((font or {}).get("/BaseFont")).lower()), text))

    for page in pages:
        page.extract_text(visitor_text=note)
        pieces.append(((0, False), "\n"))
    runs = [
        (style, "".join(text for _, text in run).strip())
        for style, run in groupby((piece for piece in pieces if piece[1]), lambda piece: piece[0])
    ]
    runs = [run for run in runs if run[1]]
    used: Counter[tuple[int, bool]] = Counter()
    for style, text in runs:
        used[style] += len(text)
    # Small print can outweigh the running text, but a type that whole sentences are set in is no heading's.
    in_sentences = (
        style for style, text in runs if not style[1] and text.endswith(".") and len(text.split()) > 5
    )
    running = max([*sorted(used, key=used.__getitem__)[-1:], *in_sentences], default=(0, False))
    larger = sorted((style for style in used if style > running), reverse=True)
    return {
        _squeezed(plain.literal(line)): min(larger.index(style) + 2, 6)
        for (_, before), (style, text) in pairwise([(running, ""), *runs])
        if style in larger
        and len(text.split()) <= _LONGEST_HEADING
        and len(text.splitlines()) <= (1 if style[0] == running[0] else 2)
        and not text.endswith((".", "!"))
        and not before.endswith(":")  # as before an address
        for line in filter(str.strip, text.splitlines())
    }


def _set_apart(lines: list[str]) -> dict[str, float]:
    """Where all is in one type, a heading is a few words by themselves that make no sentence."""
    return {
        _squeezed(line): 6
        for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False)
        if not (above or below)
        and re.fullmatch(r"[A-Z].*[^.:;,!]", line)
        and len(line.split()) <= _LONGEST_PLAIN_HEADING
    }


def _squeezed(line: str) -> str:
    return "".join(line.split())
