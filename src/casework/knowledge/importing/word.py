"""The words that a reader of a Word document would see."""

import io
import zipfile
from collections.abc import Iterable
from typing import Any

import mammoth
from bs4 import BeautifulSoup
from lxml import etree

from casework.knowledge import hiding
from casework.knowledge.importing import pages
from casework.knowledge.importing.errors import Unreadable

# Converting costs memory for each tag and attribute, however well they pack. A book stays within both.
MAX_XML_BYTES, MAX_XML_NODES = 20_000_000, 350_000
_WORD = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_OFF = "@w:val = '0' or @w:val = 'false' or @w:val = 'off'"
_VANISHES = f"w:rPr/w:vanish[not({_OFF})]"


def from_docx(content: bytes) -> tuple[str, list[str]]:
    """Its text as Markdown, and how each hidden part begins."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("it is encrypted, or in the old Word format: save it as .docx without a password")
    parts, shown = _parts(zipfile.ZipFile(io.BytesIO(content))), io.BytesIO()
    hiding_styles = _hiding_styles(parts.values())
    hidden = [text for part in parts.values() for text in _remove_hidden_runs(part, hiding_styles)]
    with zipfile.ZipFile(shown, "w") as copy:
        for name, part in parts.items():
            copy.writestr(name, etree.tostring(part))
    html = mammoth.convert_to_html(
        shown, style_map="p[style-name='Title'] => h1:fresh", convert_image=lambda image: []
    )
    return pages.converted(BeautifulSoup(html.value, "html.parser")), hiding.beginnings(hidden)


def _parts(package: zipfile.ZipFile) -> dict[str, Any]:
    """Its XML, by name. Pictures are never unpacked."""
    listed = [part for part in package.infolist() if part.filename.endswith((".xml", ".rels"))]
    if sum(part.file_size for part in listed) > MAX_XML_BYTES:
        raise Unreadable(f"its text unpacks to over {MAX_XML_BYTES // 1_000_000} MB: split it")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in listed):
        raise Unreadable("it is not packed as Word packs a document: save it again as .docx")
    # No further than the size that it states, which may be false.
    xml = {part.filename: package.open(part).read(part.file_size) for part in listed if part.file_size}
    if sum(text.count(b"<") - text.count(b"</") + text.count(b"=") for text in xml.values()) > MAX_XML_NODES:
        raise Unreadable(f"it has over {MAX_XML_NODES:,} pieces of text and formatting: split it")
    parts: dict[str, Any] = {
        name: etree.fromstring(text, etree.XMLParser(resolve_entities=False)) for name, text in xml.items()
    }
    if any(part.getroottree().docinfo.doctype for part in parts.values()):
        raise Unreadable("it declares a DOCTYPE, which Word never does: save it again as .docx")
    return parts


def _hiding_styles(parts: Iterable[Any]) -> set[str]:
    styles = [style for part in parts for style in _found(part, "w:style[@w:styleId]")]
    names = {_found(style, "string(@w:styleId)") for style in styles if _found(style, _VANISHES)}
    heirs = [
        (_found(style, "string(@w:styleId)"), _found(style, "string(w:basedOn/@w:val)"))
        for style in styles
        if not _found(style, "w:rPr/w:vanish")
    ]
    while more := {name for name, base in heirs if base in names} - names:
        names |= more
    return names


def _remove_hidden_runs(part: Any, hiding_styles: set[str]) -> list[str]:
    """The text that went, for each paragraph."""
    removed: dict[Any, str] = {}
    for run in _found(
        part, f"//w:r[not(w:rPr/w:vanish[{_OFF}])]" if hiding_styles else f"//w:r[{_VANISHES}]"
    ):
        styles = _found(run, "w:rPr/w:rStyle/@w:val | ancestor::w:p[1]/w:pPr/w:pStyle/@w:val")
        if _found(run, _VANISHES) or hiding_styles.intersection(styles):
            holder = run.getparent()
            removed[holder] = removed.get(holder, "") + "".join(_found(run, "w:t/text()"))
            holder.remove(run)
    return list(removed.values())


def _found(element: Any, path: str) -> Any:
    return element.xpath(path, namespaces=_WORD)
