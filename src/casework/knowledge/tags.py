"""The HTML that stands within Markdown: where its elements end, and which of them are hidden."""

import re
from collections import defaultdict

from bs4 import BeautifulSoup, Tag
from lxml.html import defs

from casework.knowledge import hiding

CODE = r"(?P<code>^[ \t]*(?P<fence>```+|~~~+).*?^[ \t]*(?P=fence)|(?P<ticks>`+)[^`\n]+(?P=ticks)|\\[<{])"
ATTRIBUTES = r"""(?:"[^"]{0,999}"|\{[^{}]{0,999}\}|[^<>]){0,999}+"""
_TAG = re.compile(
    rf"{CODE}|<!--.*?(?:-->|\Z)|<(?P<closes>/?)(?P<name>[A-Za-z][\w.:-]*)(?=[\s/>])(?P<rest>{ATTRIBUTES})>",
    re.DOTALL | re.MULTILINE,
)
# Left open, these would make text of all the tags that follow.
_RAW = ("script", "style", "textarea", "title", "xmp", "iframe", "noembed", "noframes", "plaintext")
_ENDS_BY_ITSELF = ("p", "li", "dt", "dd", "tr", "td", "th", "span")
_AT = "data-casework-at"


def ends(markdown: str) -> dict[int, int]:
    """Where each element ends, by where it starts. One that is never closed is left out."""
    found, unclosed = {}, defaultdict[str, list[int]](list)
    for tag in _TAG.finditer(markdown):
        if not tag["name"]:
            continue
        starts = unclosed[tag["name"].lower()]
        if tag["closes"] and starts:
            found[starts.pop()] = tag.end()
        elif not tag["closes"] and not tag["rest"].endswith("/"):
            starts.append(tag.start())
    return found


def without_hidden(markdown: str) -> tuple[str, list[str]]:
    """The text that a reader could see, and how each part that they could not see begins."""
    if not (closed := ends(markdown)) and not re.search(r"<\w+\s", markdown):
        return markdown, []

    def as_html(tag: re.Match[str]) -> str:
        if not tag["name"]:
            return "code" if tag["code"] else ""
        if tag["closes"]:
            return tag[0]
        name, rest = tag["name"].lower(), tag["rest"]
        is_placeholder = name not in defs.tags and "=" not in rest  # such as <your hidden key> or <template>
        if tag.start() not in closed and (name in _RAW or is_placeholder):
            return ""
        return f'<{tag["name"]} {_AT}="{tag.start()} {tag.end()}"{_from_jsx(rest)}>'

    page = BeautifulSoup(_TAG.sub(as_html, markdown), "html.parser")
    hidden = [tag for tag in hiding.unopened(page, hiding.marked(page)) if tag.has_attr(_AT)]
    shown, at = [], 0
    for tag in hidden:
        start, opened = map(int, str(tag[_AT]).split())
        shown.append(markdown[at:start])
        at = max(at, closed.get(start) or _end_of_unclosed(tag, markdown, opened))
    return "".join([*shown, markdown[at:]]), hiding.excerpts(hidden)


def _from_jsx(attributes: str) -> str:
    def style(found: re.Match[str]) -> str:
        rules = re.sub("[A-Z]", r"-\g<0>", re.sub("[\"']", "", found[1]))
        return f'style="{rules.replace(",", ";")}"'

    attributes = re.sub(r"\bclassName=", "class=", re.sub(r"[\w-]+=\{false\}", "", attributes))
    return re.sub(r"style=\{\{(.*?)\}\}", style, attributes, flags=re.DOTALL)


def _end_of_unclosed(tag: Tag, markdown: str, opened: int) -> int:
    """As in a browser, it runs on to the end of what holds it."""
    if not tag.contents:
        return opened
    holder = re.escape(tag.parent.name) if tag.parent else ""
    last = rf"</{holder}\s*>|\Z" + rf"|\n\s*\n|<{tag.name}[\s>]" * (tag.name in _ENDS_BY_ITSELF)
    return next(re.compile(last, re.IGNORECASE).finditer(markdown, opened)).start()
