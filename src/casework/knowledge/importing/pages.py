"""The words that a reader of a web page would see."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from casework.knowledge import hiding, plain
from casework.knowledge.importing.errors import Withheld

_FURNITURE = (
    "head, title, script, style, noscript, template, svg, iframe, nav, footer, form:not(:has(h1)), .sr-only,"
    "button:not([aria-expanded], :is(p, li, td) > button),"
    "aside:not(:is(main, article) aside), header:not(:is(main, article) header),"
    "[role=navigation], [role=banner], [role=contentinfo], [role=search], [role=dialog], .headerlink,"
    ":is(.nav, .navbar, .menu, .sidebar, .footer, .toc, .breadcrumb, .breadcrumbs, .article-votes, .comments,"
    ".article-comments, .cookie-banner, #nav, #menu, #sidebar, #header, #footer, #comments):not(:has(h1))"
)
_BESIDE_THE_CONTENT = ["header", "nav", "aside", "footer"]


def from_html(
    content: bytes, url: str, style_sheet: Callable[[str], str]
) -> tuple[str, list[str], dict[str, Any]]:
    """Its main content as Markdown, how each hidden part of that begins, and its title and link."""
    page = BeautifulSoup(content, "html.parser")
    canonical = page.select_one("link[rel=canonical][href], meta[property='og:url'][content]")
    link = str(canonical.get("href") or canonical["content"]) if canonical else ""
    base = str(tag["href"]) if (tag := page.select_one("base[href]")) else ""
    marked = hiding.marked(page, lambda address: style_sheet(urljoin(base, address)))
    if not page.article and _asks_for_a_sign_in(page, marked):
        raise Withheld("it asks for a sign-in")
    furniture, title = page.select(_FURNITURE), page.title
    unseen = hiding.unopened(page, marked)
    headings = [*page.select(":is(main, article) h1"), *page.select("h1"), *filter(None, [title])]
    heading = next(iter(_outside(unseen, headings)), None)
    articles = _outside([*unseen, *furniture], page.select("article"))
    mains = articles if len(articles) == 1 else _outside(unseen, page.select("main, [role=main]"))
    main = mains[0] if mains else page
    left_out = hiding.excerpts(_outside(furniture, [t for t in unseen if any(p is main for p in t.parents)]))
    for tag in unseen:
        tag.extract()
    front = {"title": heading.get_text().strip("¶# \n") if heading else "", "url": link}
    for tag in furniture:
        tag.extract()
    for anchor in main.select("a[href]:not([href^='#'])"):
        with suppress(ValueError):
            anchor["href"] = urljoin(urljoin(url or link, base), str(anchor["href"]).strip()).replace(
                " ", "%20"
            )
    return converted(main), left_out, front


def from_fragment(html: str) -> tuple[str, list[str]]:
    """The body of an article, which has no site around it."""
    page = BeautifulSoup(html, "html.parser")
    unseen = hiding.unopened(page, hiding.marked(page))
    for tag in [*unseen, *page.select("head, script, style, svg, iframe")]:
        tag.extract()
    return converted(page), hiding.excerpts(unseen)


def _asks_for_a_sign_in(page: BeautifulSoup, marked: list[Tag]) -> bool:
    """A form in a closed dialog, or in the site's frame, stands beside a public page and not before it."""
    return bool(
        _outside([*marked, *page.find_all(_BESIDE_THE_CONTENT)], page.select("input[type=password i]"))
    )


def _outside(holders: Sequence[Tag], tags: Sequence[Tag]) -> list[Tag]:
    ids = set(map(id, holders))
    return [tag for tag in tags if ids.isdisjoint(map(id, [tag, *tag.parents]))]


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        return plain.literal(super().escape(text, parent_tags))  # type: ignore[misc]


def converted(html: Any) -> str:
    for summary in html.select("summary, dt"):  # the question of a folded answer
        summary.name = "h3"
    for control in html.select("a[href^='javascript:' i]"):
        control.unwrap()
    for answer in html.select("dd"):
        answer.name = "div"
    return _Converter(heading_style="atx", table_infer_header=True, strip=["img"]).convert_soup(html)
