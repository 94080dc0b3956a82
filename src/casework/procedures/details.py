"""Addresses, names and options, cut out of a message exactly as the customer wrote them."""

import re

from casework.contracts.reading import fold
from casework.procedures import wording

_QUOTED = re.compile(r"""["“„«]\s*([^"“”«»\n]{1,80}?)\s*["“”»]|(?<!\w)['‘]([^\n]{1,80}?)['’](?!\w)""")
# A full stop after an initial or a short abbreviation ("St.", "Apt.") ends nothing.
_END = re.compile(r"[?!;(:]| [-–—] |(?:(?<=[^\W\d]{4})(?<!str)|(?<=\d\d\d))\.(?=\s|$)|\n\n")
_LONGEST_ADDRESS, _LONGEST_NAME = 160, 5  # characters, words


def _phrase(text: str) -> str:
    """The start of the text, up to the end of its sentence or a word such as "please"."""
    text = text[: 2 * _LONGEST_ADDRESS].lstrip(" :,\n")
    ends = [*wording.pattern("afterword").finditer(fold(text)), *_END.finditer(text)]
    text = text[: min((end.start() for end in ends), default=len(text))].strip(" ,\n")
    return text if re.search(r"(?:\b[^\W\d]|\b[JS]r)\.$", text) else text.rstrip(". ")


def _bare(text: str) -> str:
    """An answer without its "it's" or "make it"."""
    lead = wording.find("lead_in", text)
    return _phrase(text[lead.end() :] if lead else text)


def _is_address(text: str) -> bool:
    opening = " ".join(text.split()[:5])
    housed = re.search(r"(?<![\w#-])\d{1,5}[a-zA-Z]?(?![\w-])", opening)
    shaped = wording.has("street", text) or (re.search(r"[,\n]", text) and len(text.split()) > 3)
    chatter = wording.has("order", opening) or wording.has("lead_in", opening) or wording.has("moving", text)
    return bool(housed and shaped and not chatter) and len(text.split()) > 1 and len(text) <= _LONGEST_ADDRESS


def address(text: str, *, old: str = "") -> str:
    """The first address in the text that is not the `old` one."""
    cues = [*wording.pattern("address_cue").finditer(fold(text)), *re.finditer(r"[:\n]|, (?=\d)", text)]
    spans: list[tuple[int, str]] = []
    for start in sorted({0, *(cue.end() for cue in cues)}):
        found = _phrase(text[start:])
        if not _is_address(found) or wording.follows("had", text, start + 1):
            continue
        # "to my office at 4 Mill Lane" holds a later cue, and the address starts after that one.
        if (
            spans
            and not re.search(r"\d", text[spans[-1][0] : start])
            and not wording.has("street", text[spans[-1][0] : start])
        ):
            spans.pop()
        if not spans or start >= spans[-1][0] + len(spans[-1][1]):
            spans.append((start, found))
    addresses = [re.sub(r",? *\n *", ", ", found) for _, found in spans]
    return next((found for found in addresses if not fold(old).startswith(fold(found))), "")


def name(text: str, *, asked: bool) -> str:
    """A name is changed with no read-back, so anything that may be a remark is not taken for one."""
    cue = wording.find("name_cue", text)
    if not (cue or asked):
        return ""
    rest = text[cue.end() :] if cue else text
    if quoted := _QUOTED.match(rest.strip(" :")):
        return quoted[1] or quoted[2]
    found = (_phrase(rest) if cue else _bare(rest)).partition(",")[0].partition("\n")[0]
    found = re.sub(r"(?<=\.) (?=\w+ \w+ ).*", "", found)
    doubtful = (
        wording.has("not_a_name", found) or re.search(r"[@/<>{}]|\d{3}", found) or (not cue and "?" in text)
    )
    return (
        found if not doubtful and len(found.split()) <= _LONGEST_NAME and re.search(r"[^\W\d]", found) else ""
    )


def option(text: str, *, owned: str) -> str:
    """The size or colour that is wanted. `owned` is the item's name, whose own colour is not."""
    found = [
        match
        for match in wording.pattern("option").finditer(fold(text))
        if not wording.follows("had", text, match.start()) and match[0] not in fold(owned).split()
    ]
    aimed = [match for match in found if wording.follows("towards", text, match.start())]
    return text[slice(*(aimed or found)[-1].span())] if found else ""


def replacement(text: str, *, owned: str, asked: bool) -> str:
    """What the customer wants in exchange."""
    if cue := wording.find("instead", text):
        return _phrase(text[cue.end() :].partition(",")[0]) or option(text, owned=owned)
    if asked and "?" not in text and not wording.has("not_a_name", re.sub(r"(?i)\bthe\b", "", _bare(text))):
        return _bare(text)
    return option(text, owned=owned)
