"""Reads a hosted help centre by its sitemap, and never leaves that site."""

import gzip
import io
import re
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from urllib.parse import unquote, urljoin

import httpx2
from defusedxml import ElementTree

from casework.contracts.errors import CaseworkError
from casework.knowledge.importing import formats
from casework.knowledge.importing.errors import Unreadable, Withheld
from casework.knowledge.importing.sources import Haul, Progress

MAX_PAGES, MAX_SITEMAPS, MAX_REDIRECTS = 10_000, 100, 5
MAX_TOTAL_BYTES = 2_000_000_000
PAGE_SECONDS = 60
_NOT_FOR_THE_PUBLIC = (401, 404, 410)  # a 403 may only mean that the site dislikes programs
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
}


def read_site(address: str, *, meanings: Mapping[str, str] = {}, progress: Progress = iter) -> Haul:
    """`address` is a sitemap, or the page that the wanted articles lie under."""
    haul, seen = Haul(), set()
    with httpx2.Client(timeout=20, headers={"User-Agent": "Casework help centre import"}) as client:
        site = _Site(client, address)
        for page in progress(_pages(site, haul)):
            try:
                url, kind, content = site.fetch(page)
                if url in seen:
                    continue
                if not site.wants(url):
                    raise Withheld(f"it leads out of the help centre, to {url}")
                if kind not in _SUFFIXES:
                    raise Unreadable(f"it is {kind or 'of no stated type'}, not HTML, Markdown, PDF or DOCX")
                name = unquote(url.raw_path.decode()).removeprefix(site.section).strip("/") or "index"
                name = re.sub(r"\.(?:html?|md|pdf|docx)$", "", name) + _SUFFIXES[kind]
                sheet = partial(site.style_sheet, url)
                haul.read(page, formats.File(content, name, str(url), meanings, sheet))
                seen.add(url)
            except Unreadable as error:
                haul.skip(page, error)
    return haul


class _Site:
    def __init__(self, client: httpx2.Client, address: str) -> None:
        try:
            self.start = httpx2.URL(address)
        except httpx2.InvalidURL as error:
            raise CaseworkError(f"{address} is not a web address: {error}.") from None
        if self.start.userinfo:  # which could end up in the links that customers are given
            raise CaseworkError("An import does not sign in: take the login out of the address.")
        self.is_sitemap = self.start.path.endswith((".xml", ".xml.gz"))
        self.section = "" if self.is_sitemap else self.start.path.rstrip("/")
        self._client, self._bytes = client, 0
        self._sheets: dict[str, str] = {}

    def holds(self, url: httpx2.URL) -> bool:
        here, there = ((u.host.removeprefix("www."), u.port) for u in (self.start, url))
        return here == there and url.scheme in ("http", "https")

    def wants(self, url: httpx2.URL) -> bool:
        return f"{url.path}/".startswith(f"{self.section}/")

    def fetch(self, address: str) -> tuple[httpx2.URL, str, bytes]:
        """Where the address led, the type of what is there, and its content."""
        try:
            url = self.start.join(address)
            for _ in range(MAX_REDIRECTS + 1):
                if not self.holds(url):
                    raise Withheld(f"it leads to another site: {url}")
                with self._client.stream("GET", url) as response:
                    if response.has_redirect_location:
                        url = url.join(response.headers["location"])
                        continue
                    if response.status_code != httpx2.codes.OK:
                        skipped = Withheld if response.status_code in _NOT_FOR_THE_PUBLIC else Unreadable
                        raise skipped(f"the site answered {response.status_code} {response.reason_phrase}")
                    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
                    content = self._content(response)
                    if response.charset_encoding and _SUFFIXES.get(kind) in (".html", ".md"):
                        text = content.decode(response.encoding or "utf-8", "replace").removeprefix("\ufeff")
                        content = text.encode("utf-8-sig")  # the mark overrules what the page itself says
                    return url, kind, content
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise Unreadable(f"it could not be fetched: {error or type(error).__name__}") from None
        raise Unreadable("it redirects too many times")

    def style_sheet(self, page: httpx2.URL, link: str) -> str:
        """Empty if it is gone or on another site. If it fails, nobody can tell what the page hides."""
        address = urljoin(str(page), link)
        if address not in self._sheets:
            try:
                self._sheets[address] = self.fetch(address)[2].decode("utf-8-sig", "replace")
            except Withheld:
                self._sheets[address] = ""
            except Unreadable as error:
                raise Unreadable(
                    f"its style sheet {address} is needed to tell what it hides, and {error}"
                ) from None
        return self._sheets[address]

    def _content(self, response: httpx2.Response) -> bytes:
        content, started = bytearray(), time.monotonic()
        for piece in response.iter_bytes():
            content += piece
            self._bytes += len(piece)
            if self._bytes > MAX_TOTAL_BYTES:
                raise CaseworkError("The site holds over 2 GB: import one section of it at a time.")
            if len(content) > formats.MAX_BYTES:
                raise Unreadable(formats.TOO_LARGE)
            if time.monotonic() - started > PAGE_SECONDS:
                raise Unreadable(f"it took over {PAGE_SECONDS} seconds")
        return bytes(content)


def _pages(site: _Site, haul: Haul) -> list[str]:
    sitemaps, pages = _first_sitemaps(site), dict[str, None]()
    for sitemap in sitemaps:  # which grows as indexes are read
        try:
            is_index, listed = _listed(site, sitemap)
        except Unreadable as error:
            haul.skipped[sitemap], haul.whole = str(error), False
            continue
        if is_index:
            sitemaps += [url for url in dict.fromkeys(map(str, listed)) if url not in sitemaps]
        else:
            pages |= dict.fromkeys(str(url) for url in listed if site.wants(url))
        if len(pages) > MAX_PAGES or len(sitemaps) > MAX_SITEMAPS:
            raise CaseworkError(
                f"The site lists over {MAX_PAGES:,} pages or {MAX_SITEMAPS} sitemaps: "
                "give the address of one section, or of one sitemap."
            )
    return sorted(pages)


def _first_sitemaps(site: _Site) -> list[str]:
    if site.is_sitemap:
        return [str(site.start)]
    with suppress(Unreadable):
        robots = site.fetch("/robots.txt")[2].decode(errors="replace")
        if named := re.findall(r"(?im)^sitemap:\s*(\S+)", robots):
            return list(dict.fromkeys(named))
    with suppress(Unreadable):
        own = str(site.start.join(f"{site.section}/sitemap.xml"))
        _listed(site, own)
        return [own]
    return [str(site.start.join("/sitemap.xml"))]


def _listed(site: _Site, sitemap: str) -> tuple[bool, list[httpx2.URL]]:
    """Whether it is an index of sitemaps, and what it lists."""
    url, _, content = site.fetch(sitemap)
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(formats.MAX_BYTES)
        root = ElementTree.fromstring(content.strip())
        listed = [url.join(loc.text.strip()) for loc in root.findall("./*/{*}loc") if loc.text]
    except (ElementTree.ParseError, ValueError, OSError, EOFError, zlib.error, httpx2.InvalidURL):
        raise Unreadable("it is not a sitemap") from None
    if not root.tag.endswith(("sitemapindex", "urlset")):
        raise Unreadable("it is not a sitemap")
    return root.tag.endswith("sitemapindex"), listed
