"""HTML mail as plain text, with `>` before what it quotes."""

import re
from collections.abc import Mapping

from lxml import etree

MAX_DEPTH = 1_000
_CHUNK = 20_000
_UNSEEN = frozenset({"script", "style", "title", "template", "xml"})
_BLOCK = re.compile(r"p|div|blockquote|tr|table|li|[uod]l|d[td]|h[1-6r]|pre|section|article|header|footer")


class Unreadable(Exception):
    """Its message ends the sentence "This mail could not be read, because ..."."""


def text_of(html: str, *, links: bool = False) -> str:
    page = _Page(links)
    parser = etree.HTMLParser(target=page, huge_tree=True)  # type: ignore[arg-type]
    for start in range(0, len(html) + 1, _CHUNK):  # in pieces, so that the limit stops the parser
        parser.feed(html[start : start + _CHUNK] or " ")
    parser.close()
    return "\n".join(page.lines)


class _Page:
    """Takes the parser's events, because its tree would silently leave out what is nested deep."""

    def __init__(self, links: bool) -> None:
        self.lines: list[str] = []
        self._links = links
        self._words: list[str] = []
        self._blockquotes: list[bool] = []
        self._depth = self._quoted = self._unseen = self._preformatted = 0
        self._link = ""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(f"its HTML is nested more than {MAX_DEPTH:,} deep")
        if tag == "br" or _BLOCK.fullmatch(tag):
            self._end_line(even_empty=tag == "br")
        self._unseen += tag in _UNSEEN
        self._preformatted += tag == "pre"
        if tag == "blockquote":
            # A mail program's "indent" button makes a blockquote too, but one without a rule beside it.
            indent = re.search(r"border: ?(medium )?none(?!.*border-left)", attributes.get("style", "")[:500])
            self._blockquotes.append(attributes.get("type") == "cite" or not indent)
            self._quoted += self._blockquotes[-1]
        elif tag == "a" and self._links:
            self._link = attributes.get("href", "")

    def end(self, tag: str) -> None:
        self._depth -= 1
        if _BLOCK.fullmatch(tag):
            self._end_line()
        self._unseen -= tag in _UNSEEN
        self._preformatted -= tag == "pre"
        if tag == "blockquote":
            self._quoted -= self._blockquotes.pop()
        elif tag in ("td", "th"):
            self._words.append(" ")
        elif tag == "a" and self._link:
            self._words.append(f" <{self._link}>")

    def data(self, text: str) -> None:
        if not self._unseen:
            for position, line in enumerate(text.split("\n") if self._preformatted else [text]):
                if position:
                    self._end_line(even_empty=True)
                self._words.append(line)

    def close(self) -> None:
        self._end_line()

    def _end_line(self, *, even_empty: bool = False) -> None:
        line, self._words = " ".join("".join(self._words).split()), []
        if line or even_empty:
            self.lines.append(f"> {line}" if self._quoted else line)
