"""Turns Markdown, as help centres write it, into blocks of text that a customer can read."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from urllib.parse import quote, urljoin, urlsplit

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markdownify import markdownify

from casework.knowledge import tags

# Site generators indent the body of a note or a tab, so indentation alone does not make code.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("code")

_HTML = (
    "a|abbr|article|aside|b|blockquote|br|button|center|cite|code|dd|del|details|div|dl|dt|em|figcaption|"
    r"figure|font|h\d|header|hr|i|iframe|img|input|ins|kbd|label|li|link|main|mark|meta|p|path|picture|pre|s|"
    "section|small|source|span|strong|sub|summary|sup|time|u|video|o:p|BR|DIV|LI|P"
)
_LISTS, _FURNITURE = ("table", "ul", "ol"), ("script", "style", "nav", "svg", "footer")
_WHOLE = "|".join(_LISTS + _FURNITURE)
_ICON = r"<(?:i|img)\s[^<>]{0,999}>(?:</i>)?"
_MARKUP = re.compile(
    rf"""{tags.CODE}
      | <!--.*?(?:-->|\Z) | \{{/\*.{{0,5000}}?\*/\}} | \{{%-?\ *comment.{{0,5000}}?endcomment\ *-?%\}}
      | (?P<dead_link>(?<=\]\()[^()\s{{]*\{{\{{[^{{}}]*\}}\}}[^()\s]*(?=\)))
      | ^[ \t]*\{{\{{[^{{}}]*\}}\}}[ \t]*$ | ^[ \t]*\{{[\w.]+(?:\|[^{{}}\n]*)?\}}[ \t]*$   # macros
      | (?P<variable>\{{\{{\ *\w[^{{}}]*\}}\}} | \{{(?:props|front[mM]atter)\.[\w.]+\}})
      | \{{\{{[^{{}}]*\}}\}} | \{{%[^{{}}]*%\}} | \{{[:\#!][^{{}}\n]*\}}    # Liquid, Hugo, attributes
      | ^\[TOC\]$ | \[![A-Z]+\]
      | ^import\ (?:(?:\{{[^{{}}]*\}}|[^\n]*?)\ from\ )?['"][^\n]*
      | ^export\ (?:const|default|function|let)\ [^\n]*(?:(?<=[{{(\[])(?:\n[^\n]+)*)?
      | ^(?P<indent>[ \t]*)(?:!!!|\?\?\?|:::)[^\n]*                          # the frame of a note
      | ^[ \t]*===\ "(?P<tab>[^"\n]+)"
      | \ ?\({_ICON}\)
      | (?P<tag></?(?:{_HTML}|(?P<whole>{_WHOLE})|(?P<component>[A-Z][\w.]*))(?=[\s/>]){tags.ATTRIBUTES}>)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_LABEL = re.compile(r"""^<[A-Z][^<>]*?\b(?:label|title)=["']([^"']+)""")
_HREF = re.compile(
    r"""<a\s(?:[^<>]*\s)?href=(?!["']?(?:#|javascript:|data:|file:))(?:"([^"{]+)"|'([^'{]+)'|([^\s"'{>]+))""",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r" \((?:https?://|[\w.+-]+@)\S+\)")
MARKDOWN_FILE = r"(?:(?<![^/])index)?\.(?:mdx?|markdown)"
OMITTED = "[…]"
_NAVIGATION_WORDS = 2  # beside the link, in an item of a menu


@dataclass(frozen=True)
class Block:
    text: str
    level: int = 0  # of a heading
    continues: bool = False  # a list, table or code, which belongs with the words that lead into it


def blocks(markdown: str, url: str = "") -> list[Block]:
    """`url` is where the text is published, which tells where its relative links lead."""
    tree = SyntaxTreeNode(_PARSER.parse("".join(_without_markup(tags.without_hidden(markdown)[0]))))
    for link in (node for node in tree.walk() if node.type == "link"):
        link.meta.update(_lead(str(link.attrs["href"]), url))
    return [
        Block(text, int(node.tag[1]) if node.type == "heading" else 0, node.type != "paragraph")
        for before, node in zip([None, *tree.children], tree.children, strict=False)
        if not _is_menu(node, before) and (text := _text(node).strip())
    ]


def readable(markdown: str) -> str:
    return "\n\n".join(block.text for block in blocks(markdown))


def literal(text: str) -> str:
    """For words that a page or document showed as they are, and that would pass for markup here."""
    return re.sub(r"[<{]", r"\\\g<0>", text)


def without_links(text: str) -> str:
    return _ADDRESS.sub("", text)


def _without_markup(markdown: str, *, keep_tags: bool = False) -> Iterator[str]:
    at, ends = 0, tags.ends(markdown)
    while found := _MARKUP.search(markdown, at):
        yield markdown[at : found.start()]
        at, end = found.end(), ends.get(found.start()) if found["tag"] else None
        if end and found["whole"] in _FURNITURE:
            at = end
        elif keep_tags:
            yield found[0]
        elif end and found["whole"] in _LISTS:
            at, html = end, "".join(_without_markup(markdown[found.start() : end], keep_tags=True))
            yield f"\n\n{markdownify(html, table_infer_header=True)}\n\n"
        elif end and (href := _HREF.match(found[0])):
            at, label = end, "".join(_without_markup(markdown[found.end() : markdown.rindex("<", 0, end)]))
            address = quote(unescape(href[href.lastindex or 0]), safe="%/:?#@!$&*+,;=")
            yield f"[{' '.join(label.split())}]({address})"
        elif found["code"] or (
            (found["component"] or found["whole"]) and not (end or re.search("[=/]", found[0]))
        ):
            yield found[0]  # <Your Name> is no component
        else:
            yield _in_place_of(found)
    yield markdown[at:]


def _in_place_of(found: re.Match[str]) -> str:
    if found["variable"]:
        return OMITTED  # only the site knows its value
    if found["indent"] is not None:
        return (title := _title(found[0].strip())) and f"{found['indent']}{title}\n"
    if label := found["tab"] or next(iter(_LABEL.findall(found[0])), ""):
        return f"\n\n{label}\n\n"
    if found["tag"] and re.match(r"</?(?:br|p|div|h\d|summary|d[dt])\b", found[0], re.IGNORECASE):
        return " "
    return "#" if found["dead_link"] else ""


def _title(frame: str) -> str:
    """As in `:::warning Mind the step` or `!!! warning "Mind the step"`."""
    if frame.startswith(":"):
        return re.sub(r"^:+\s*[\w-]*|\{.*\}", "", frame).strip(" []")
    return frame.partition('"')[2].removesuffix('"')


def _is_menu(node: SyntaxTreeNode, before: SyntaxTreeNode | None) -> bool:
    """Links to other pages of the site, with next to nothing said about them."""
    links = [part for part in node.walk() if part.type == "link"]
    leads_somewhere = any(link.meta["address"] for link in links)
    if leads_somewhere and (len(links) == 1 or (before and _text(before).endswith(":"))):
        return False
    lines = [inline for inline in node.walk() if inline.type == "inline"]
    spare = _NAVIGATION_WORDS if node.type == "bullet_list" else 0
    return node.type in ("paragraph", "bullet_list") and all(
        any(part.type == "link" and part.meta["within_site"] for part in line.children)
        and len(re.findall(r"\w+", " ".join(_text(p) for p in line.children if p.type != "link"))) <= spare
        for line in lines or [node]
    )


def _lead(href: str, url: str) -> dict[str, str | bool]:
    """Where a link leads, if that means anything away from its page, and whether that is within the site."""
    try:
        if not urlsplit(href).netloc:  # a link to a Markdown file means the page that is made of it
            href = re.sub(rf"{MARKDOWN_FILE}(?=#|$)", "", href)
        target, site = urlsplit(urljoin(url, href)), urlsplit(url).netloc
    except ValueError:
        return {"address": "", "within_site": True}
    if target.scheme in ("mailto", "tel"):
        return {"address": target.path, "within_site": False}
    on_the_web = target.scheme in ("http", "https") and not href.startswith("#")
    return {"address": target.geturl() * on_the_web, "within_site": not on_the_web or target.netloc == site}


def _text(node: SyntaxTreeNode) -> str:
    parts = [_text(child) for child in node.children]
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "fence":
            return textwrap.dedent(node.content).rstrip()
        case "softbreak" | "hardbreak":
            return " "
        case "image" | "s":
            return ""
        case "link":
            label, address = "".join(parts), node.meta["address"]
            said = re.sub(r"\W", "", address) in re.sub(r"\W", "", label)
            return f"{label} ({address})" if label and not said else label
        case "inline":
            return " ".join("".join(parts).split())
        case "bullet_list":
            return "\n".join(_item("- ", part) for part in parts if part)
        case "ordered_list":
            start = int(node.attrs.get("start", 1))
            return "\n".join(_item(f"{number}. ", part) for number, part in enumerate(parts, start))
        case "tr":
            return " | ".join(parts) if any(parts) else ""
        case "list_item" | "blockquote" | "table" | "thead" | "tbody":
            return "\n".join(filter(None, parts))
    return "".join(parts)


def _item(mark: str, text: str) -> str:
    return mark + text.replace("\n", "\n" + " " * len(mark))
