"""Which elements a page's style sheets and `style` attributes keep from being seen."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import cssselect2
import tinycss2
from bs4 import BeautifulSoup, Tag

_PROPERTIES = re.compile(
    "display|(content-)?visibility|opacity|(max-)?(height|width)|overflow(-[xy])?|font-size|clip(-path)?|"
    "(margin-)?(left|top)|text-indent|transform|transition.*|animation.*"
)
_ZERO = re.compile(r"0*\.?0+[a-z%]*")
_FAR_OFF = re.compile(r"-(9\d\d|\d{4,})[a-z]+")
_CLIPPED = re.compile(r"rect\(([01](px)?[, ]*){4}\)|inset\((50|100)%\)")
_READERS_DOING = re.compile(r":(checked|hover|focus(-within|-visible)?)\b")
_NEVER_ON_A_SCREEN = re.compile(r"(only )?(print|speech)\b[^,]*")
_ON_EVERY_SCREEN = re.compile(r"(.*,)? *((only )?(screen|all))? *(,.*)?")


@dataclass(frozen=True)
class _Declaration:
    name: str
    value: str
    important: bool
    always: bool = True  # or only on some screens, or after the reader has done something


def hidden(page: BeautifulSoup, sheets: Iterable[str]) -> Iterator[Tag]:
    """Those that are hidden on every screen, whatever the reader ticks or points at."""
    matcher = cssselect2.Matcher()
    for sheet in sheets:
        for selector, declarations in _compiled(sheet):
            matcher.add_selector(selector, declarations)
    for tag, element in _elements(page):
        rules = [found for _, _, pseudo, found in matcher.match(element) if not pseudo]
        if style := tag.get("style"):
            rules.append(_declarations(tinycss2.parse_blocks_contents(str(style))))
        cascade = sorted((each for found in rules for each in found), key=lambda each: each.important)
        usual = {each.name: each.value for each in cascade if each.always}
        if _hides(usual, tag) and _hides({each.name: each.value for each in cascade}, tag):
            yield tag


def _hides(style: Mapping[str, str], tag: Tag) -> bool:
    def any_is(pattern: re.Pattern[str], *names: str) -> bool:
        return any(pattern.fullmatch(style.get(name, "")) for name in names)

    cut_off = {style.get(f"overflow{axis}") for axis in ("", "-x", "-y")} & {"hidden", "clip"}
    fades_in = any(name.startswith(("trans", "animation")) for name in style)
    return bool(
        style.get("display") == "none"
        or {style.get("visibility"), style.get("content-visibility")} & {"hidden", "collapse"}
        or (any_is(_ZERO, "opacity") and not fades_in)
        or (any_is(_ZERO, "height", "max-height", "width", "max-width") and cut_off)
        # A row of boxes has no type size of its own, to close the gaps between them.
        or (any_is(_ZERO, "font-size") and "".join(tag.find_all(string=True, recursive=False)).strip())
        or any_is(_FAR_OFF, "left", "top", "margin-left", "margin-top", "text-indent")
        or any_is(_CLIPPED, "clip", "clip-path")
    )


def _elements(page: BeautifulSoup) -> Iterator[tuple[Tag, Any]]:
    """Each tag, with its twin in the kind of tree that selectors are matched against."""
    tags, twins = page.find_all(), {id(page): Element("html")}
    for tag in tags:
        attributes = {name: " ".join(tag.get_attribute_list(name)) for name in tag.attrs}
        if tag.name == "details":
            attributes["open"] = ""
        twins[id(tag)] = twin = SubElement(twins[id(tag.parent)], tag.name, attributes)
        twin.text = "".join(tag.find_all(string=True, recursive=False))
    _, *elements = cssselect2.ElementWrapper.from_html_root(twins[id(page)]).iter_subtree()
    return zip(tags, elements, strict=True)


@lru_cache(maxsize=32)  # the pages of a site share their sheets
def _compiled(sheet: str) -> list[tuple[Any, list[_Declaration]]]:
    compiled = []
    for written, nodes, always in _rules(tinycss2.parse_stylesheet(sheet)):
        selector, doings = _READERS_DOING.subn(":is(*)", written)
        if declarations := _declarations(nodes, always=always and not doings):
            with suppress(cssselect2.SelectorError):  # a browser too passes over what it cannot read
                compiled += [(each, declarations) for each in cssselect2.compile_selector_list(selector)]
    return compiled


def _rules(nodes: list[Any], within: str = "", always: bool = True) -> Iterator[tuple[str, list[Any], bool]]:
    """Each selector with its block. `within` is the selector of the rule that these are nested in."""
    if within:
        yield within, nodes, always
    for node in nodes:
        if node.type == "qualified-rule":
            for selector in _selectors(node.prelude):
                if within:
                    selector = selector.replace("&", within) if "&" in selector else f"{within} {selector}"
                yield from _rules(tinycss2.parse_blocks_contents(node.content), selector, always)
        elif node.type == "at-rule" and node.content:
            kind, condition = node.lower_at_keyword, tinycss2.serialize(node.prelude).strip().lower()
            if kind in ("layer", "supports", "media") and not _NEVER_ON_A_SCREEN.fullmatch(condition):
                holds = kind != "media" or bool(_ON_EVERY_SCREEN.fullmatch(condition))
                yield from _rules(tinycss2.parse_blocks_contents(node.content), within, always and holds)


def _selectors(prelude: list[Any]) -> list[str]:
    """One by one, so that a selector that cannot be read does not take its neighbours with it."""
    selectors = [""]
    for token in prelude:
        if token == ",":
            selectors.append("")
        else:
            selectors[-1] += token.serialize()
    return [selector.strip() for selector in selectors]


def _declarations(nodes: list[Any], *, always: bool = True) -> list[_Declaration]:
    found = []
    for node in nodes:
        if node.type == "declaration" and _PROPERTIES.fullmatch(node.lower_name):
            value = tinycss2.serialize(token for token in node.value if token.type != "comment")
            found.append(_Declaration(node.lower_name, value.strip().lower(), node.important, always))
    return found
