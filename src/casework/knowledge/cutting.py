"""Cuts an article into passages: at its headings, and never inside a list, steps or a table."""

import re
from collections.abc import Iterator

from casework.contracts.knowledge import Passage
from casework.knowledge import plain
from casework.workspace.articles import Article

# A longer section is cut between paragraphs.
MAX_WORDS = 220
APPLIES_TO = "\n\nApplies to: "
_SHORTEST_STATEMENT = 4  # words; a shorter paragraph labels what follows it
_FULL_STOP = re.compile(r"(?<=[.?!]) +(?=[A-Z“\"])")
_SIGNPOST = re.compile(
    r"(related( \w+)?|see also|further reading|(table of )?contents|(on|in) this (page|article)|"
    r"was this (\w+ )?helpful)\W*",
    re.IGNORECASE,
)


def passages(article: Article, version: str = "") -> list[Passage]:
    front = article.front
    condition = APPLIES_TO + front.applies_to if front.applies_to else ""
    cuts = [
        (": ".join([front.title, *headings]), text + condition)
        for headings, blocks in _sections(front.title, plain.blocks(article.body, front.url))
        if not any(map(_SIGNPOST.fullmatch, headings))
        for text in _packed(blocks)
    ]
    return [
        Passage(document=article.file, version=version, section=str(n), title=title, text=text, url=front.url)
        for n, (title, text) in enumerate(cuts, 1)
    ]


def sentences(text: str) -> list[str]:
    lines = re.split(r"(?:^|\n)\s*(?:- |\d+\. )?", plain.without_links(text))
    return [sentence for line in lines for sentence in _FULL_STOP.split(line) if sentence]


def _sections(title: str, blocks: list[plain.Block]) -> Iterator[tuple[tuple[str, ...], list[plain.Block]]]:
    above: dict[int, str] = {}
    body: list[plain.Block] = []
    for position, block in enumerate([*blocks, plain.Block("", level=1)]):
        if not block.level:
            body.append(block)
            continue
        if body:
            yield tuple(above.values()), body
        body, above = [], {level: text for level, text in above.items() if level < block.level}
        if block.text.casefold() != title.casefold() and (position, block.level) != (0, 1):
            above[block.level] = plain.without_links(block.text)


def _packed(blocks: list[plain.Block]) -> list[str]:
    wholes: list[str] = []
    leads_on = False
    for block in (part for long in blocks for part in _parts(long)):
        if wholes and (block.continues or leads_on):
            wholes[-1] += f"\n\n{block.text}"
        else:
            wholes.append(block.text)
        leads_on = block.text.endswith((":", "?")) or len(block.text.split()) < _SHORTEST_STATEMENT
    texts: list[str] = []
    for whole in wholes:
        if texts and len(f"{texts[-1]} {whole}".split()) <= MAX_WORDS:
            texts[-1] += f"\n\n{whole}"
        else:
            texts.append(whole)
    return texts


def _parts(block: plain.Block) -> list[plain.Block]:
    """A paragraph that is too long by itself, as in a PDF, is cut between its sentences."""
    if block.continues or len(block.text.split()) <= MAX_WORDS:
        return [block]
    parts = [""]
    for sentence in _FULL_STOP.split(block.text):
        if len(f"{parts[-1]} {sentence}".split()) > MAX_WORDS:
            parts.append("")
        parts[-1] += f" {sentence}"
    return [plain.Block(part.strip()) for part in parts if part]
