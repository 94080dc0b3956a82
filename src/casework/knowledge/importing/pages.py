"""The words that a reader of a web page, or of a Word document, would see."""

import io
import zipfile
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

import mammoth
from bs4 import BeautifulSoup, Tag
from lxml import etree
from markdownify import MarkdownConverter

from casework.knowledge import plain
from casework.knowledge.importing.errors import Unreadable, Withheld

_MAX_UNPACKED_BYTES = 200_000_000
_FURNITURE = (
    "head, title, script, style, noscript, template, svg, iframe, nav, footer, form:not(:has(h1)), .sr-only,"
    "button:not([aria-expanded], :is(p, li, td) > button),"
    "aside:not(:is(main, article) aside), header:not(:is(main, article) header),"
    "[role=navigation], [role=banner], [role=contentinfo], [role=search], [role=dialog], .headerlink,"
    ":is(.nav, .navbar, .menu, .sidebar, .footer, .toc, .breadcrumb, .breadcrumbs, .article-votes, .comments,"
    ".article-comments, .cookie-banner, #nav, #menu, #sidebar, #header, #footer, #comments):not(:has(h1))"
)
_WORD = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_HIDDEN_RUNS = "//w:r[w:rPr/w:vanish[not(@w:val = '0' or @w:val = 'false')]]"


def from_html(content: bytes, url: str) -> tuple[str, dict[str, Any]]:
    """Its main content as Markdown, and its title and link."""
    page = BeautifulSoup(content, "html.parser")
    canonical = page.select_one("link[rel=canonical][href], meta[property='og:url'][content]")
    link = str(canonical.get("href") or canonical["content"]) if canonical else ""
    heading = page.select_one(":is(main, article) h1") or page.h1 or page.title
    front = {"title": heading.get_text().strip("¶# \n") if heading else "", "url": link}
    if page.select_one("input[type=password]") and not page.article:
        raise Withheld("it asks for a sign-in")
    openers = (
        str(tag.get(name, "")) for tag in page.find_all() for name in ("aria-controls", "href", "data-target")
    )
    opened = {id.removeprefix("#") for opener in openers for id in opener.split()}
    for unseen in [*(tag for tag in page.find_all() if _is_hidden(tag, opened)), *page.select(_FURNITURE)]:
        unseen.extract()
    # A link within the site is navigation, or reads as well without its address.
    for anchor in page.select("a[href]"):
        target = urlsplit(str(anchor["href"]))
        if target.netloc and target.netloc == urlsplit(url or link).netloc:
            anchor["href"] = target.path or "/"
    articles = page.select("article")
    main = articles[0] if len(articles) == 1 else page.select_one("main, [role=main]") or page
    for summary in main.select("summary, dt"):  # the question of a folded answer
        summary.name = "h3"
    for answer in main.select("dd"):
        answer.name = "div"
    return _converted(main), front


def _is_hidden(tag: Tag, opened: set[str]) -> bool:
    """Not an answer or a tab that a click unfolds, nor a page that its script shows once it has loaded."""
    if tag.get("aria-hidden") == "true" and tag.name in ("span", "i"):
        return True  # an icon
    styled = plain.HIDING.search(str(tag.get("style")))
    if not (styled or tag.has_attr("hidden") or tag.get("aria-hidden") == "true"):
        return False
    before = tag.find_previous_sibling()
    asked = before and before.name in ("h2", "h3", "h4", "h5", "h6", "button", "summary", "dt")
    around = [tag, *islice(tag.parents, 2)]
    names = " ".join(
        f"{' '.join(each.attrs)} {each.get('class')} {each.get('role')} {each.get('id')}" for each in around
    )
    folded = plain.FOLDED.search(f"{names} {tag.get('hidden')}") or tag.find_parent("details")
    streamed = str(tag.get("id")).startswith("S:")
    return not (asked or folded or streamed or tag.get("id") in opened or tag.h1)


def from_docx(content: bytes) -> str:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("it is encrypted, or in the old Word format: save it as .docx without a password")
    package, shown = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    if sum(part.file_size for part in package.infolist()) > _MAX_UNPACKED_BYTES:
        raise Unreadable(f"it unpacks to over {_MAX_UNPACKED_BYTES // 1_000_000} MB")
    with zipfile.ZipFile(shown, "w") as copy:
        for name in package.namelist():
            if name.endswith((".xml", ".rels")):
                copy.writestr(name, _without_hidden_runs(package.read(name)))
    html = mammoth.convert_to_html(
        shown, style_map="p[style-name='Title'] => h1:fresh", convert_image=lambda image: []
    )
    return _converted(BeautifulSoup(html.value, "html.parser"))


def _without_hidden_runs(xml: bytes) -> bytes:
    if b"vanish" not in xml:
        return xml
    part: Any = etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    for run in part.xpath(_HIDDEN_RUNS, namespaces=_WORD):
        run.getparent().remove(run)
    return etree.tostring(part)


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        return plain.literal(super().escape(text, parent_tags))  # type: ignore[misc]


def _converted(html: Any) -> str:
    return _Converter(heading_style="atx", table_infer_header=True, strip=["img"]).convert_soup(html)
