"""What a page keeps from its readers: whatever is marked hidden, unless a control on the page opens it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from bs4 import BeautifulSoup, Tag
from soupsieve import SelectorSyntaxError

from casework.knowledge import styles

# What the common frameworks and themes call it, for their style sheets are often on another site.
_HIDING_CLASS = re.compile(
    r"(\w\w?-|tw:|!)?(hidden|hide|invisible|none)!?|(is|has|display)-(hidden|invisible|none)|"
    r"sr-only|visually-?hidden|screen-reader-(text|only)|collapse|modal|"
    r"(agent|staff|admin|manager|employee|internal)s?[-_](only|notes?)",
    re.IGNORECASE,
)
_SHOWING_CLASS = re.compile(
    r"show|in|d-(sm|md|lg|xx?l)-(?!none).+|(?!print:).+:(block|flex|grid|table|inline|contents|visible).*"
)
_NAMES_IDS = ("aria-controls", "popovertarget", "commandfor")
_NAMES_A_SELECTOR = re.compile(r"data-(\w+-)?target")
_STREAMED = re.compile(
    r"S:[0-9a-f]+"
)  # React sends a late part of a page hidden, and then moves it into place
_SHOWN = 60  # characters, of hidden text in a report


def marked(page: BeautifulSoup, linked: Callable[[str], str] = lambda address: "") -> list[Tag]:
    """What is hidden when the page has loaded. `linked` gives the text of a style sheet."""
    sheets = (
        f"@media {tag.get('media', '')} {{{_text_of(tag, linked)}}}"
        for tag in page.select("style, link[rel~=stylesheet i][href]")
        if not tag.find_parent(["noscript", "template"])
    )
    styled = set(map(id, styles.hidden(page, sheets)))
    return [
        tag
        for tag in page.find_all()
        if (id(tag) in styled or _is_marked(tag))
        # A page that is hidden as a whole, or until its script has started, is there to be shown.
        and tag.name not in ("html", "body")
        and not tag.attrs.keys() & {"v-cloak", "ng-cloak"}
        and not _STREAMED.fullmatch(str(tag.get("id")))
    ]


def unopened(page: BeautifulSoup, hidden: list[Tag]) -> list[Tag]:
    """The outermost of these that no control opens. A control counts once it can be seen itself."""
    closed = {id(tag): tag for tag in hidden}
    waiting = page.find_all() if closed else []
    while True:
        seen = {id(tag): tag for tag in waiting if closed.keys().isdisjoint(map(id, [tag, *tag.parents]))}
        if not seen:
            return [tag for tag in closed.values() if closed.keys().isdisjoint(map(id, tag.parents))]
        waiting = [tag for tag in waiting if id(tag) not in seen]
        named: set[str] = set()
        for control in seen.values():
            if not control.has_attr("disabled"):
                named.update(_ids_named_by(control))
                for opened in _opened_by(control, page):
                    closed.pop(id(opened), None)
        closed = {key: tag for key, tag in closed.items() if tag.get("id") not in named}


def excerpts(hidden: Iterable[Tag]) -> list[str]:
    """An icon's name is no text."""
    worded = (tag for tag in hidden if not (tag.name in ("span", "i") and tag.has_attr("aria-hidden")))
    return beginnings(tag.get_text(" ") for tag in worded)


def beginnings(texts: Iterable[str]) -> list[str]:
    """Enough of each for the operator to recognise it."""
    words = (" ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split()) for text in texts)
    return [text[:_SHOWN] + "…" * (len(text) > _SHOWN) for text in words if text]


def _text_of(sheet: Tag, linked: Callable[[str], str]) -> str:
    text = linked(str(sheet["href"])) if sheet.name == "link" else sheet.get_text()
    return re.sub("<!--|-->", "", text)


def _is_marked(tag: Tag) -> bool:
    classes = tag.get_attribute_list("class")
    return (
        tag.get("hidden", "until-found") != "until-found"
        or str(tag.get("aria-hidden")).lower() == "true"
        or tag.has_attr("popover")
        or (tag.name in ("dialog", "template") and not tag.has_attr("open"))
        or (any(map(_HIDING_CLASS.fullmatch, classes)) and not any(map(_SHOWING_CLASS.fullmatch, classes)))
    )


def _ids_named_by(control: Tag) -> Iterator[str]:
    for name in _NAMES_IDS:
        yield from str(control.get(name, "")).split()
    yield from re.findall(r"^#(.+)", str(control.get("href", "")))
    yield from re.findall(r"""["']#?([\w-]+)["']""", str(control.get("onclick", "")))


def _opened_by(control: Tag, page: BeautifulSoup) -> Iterator[Tag]:
    """What it opens without naming its id."""
    for name in filter(_NAMES_A_SELECTOR.fullmatch, control.attrs):
        if control.name in ("a", "button") or any("toggle" in other for other in control.attrs):
            with suppress(SelectorSyntaxError, NotImplementedError):
                yield from page.select(re.sub(r"^(?=\w[\w-]*$)", "#", str(control[name])))
    if control.name == "details":
        # Its whole body, which a script may hide too. One hidden part among others is not what it opens.
        body = control
        while len(parts := [part for part in _parts(body) if part.name != "summary"]) == 1:
            if not isinstance(parts[0], Tag):
                break
            yield (body := parts[0])
    elif control.has_attr("aria-controls"):
        return
    elif control.get("aria-expanded") == "false":
        # A button that names nothing unfolds what follows it, or what follows the heading that it fills.
        alone = control.parent and len(_parts(control.parent)) == 1
        yield from (control.parent if alone and control.parent else control).find_next_siblings(limit=1)
    elif control.get("role") == "tab":
        # Tabs that name nothing show the nearest panels, one each.
        for around in control.parents:
            if panels := around.select("[role=tabpanel]"):
                tabs = [id(tab) for tab in around.select("[role=tab]")]
                yield from panels[tabs.index(id(control)) :][:1]
                break


def _parts(tag: Tag) -> list[Any]:
    return [child for child in tag.children if child.get_text(strip=True)]
