"""Telling apart the lines of an address that come before its town: whom it is for, the street, the flat."""

import re
from collections.abc import Sequence
from itertools import pairwise

from casework.contracts.reading import fold

_UNIT = (
    r"ap(?:art(?:a|e)?mento?|partement|p?to?)?|flat|unit|suite|ste|room|rm|floor|fl|level|b(?:ui)?ld(?:in)?g"
    r"|block|bloco|studio|piso|planta|puerta|portal|escalera|de?pto|wohnung|whg|stock|etage|og|bat(?:iment)?"
    r"|escalier|andar|sala|interno|int|scala|piano|bus|verdieping"
)
_WHICH = r"(?:\d[\w/-]{0,5}|[a-z]-?\d*|ground|first|second|third|top|basement)"
_FLAT = re.compile(rf"(?:(?:(?:{_UNIT})\b ?#?|#) ?{_WHICH} ?|{_WHICH} (?:{_UNIT}) ?){{1,3}}|\d+[oa°] ?[a-z]+")
_CARE_OF = re.compile(r"(?:c/o|a/c|care of|chez|bei|z ?hd|presso|p/a|tav)\b")
_ATTENTION = re.compile(r"^(?:attn|attention|fao)\b[.:]* *", re.IGNORECASE)
_LEGAL_FORM = (
    r"ltda?|limited|inc|llc|llp|plc|corp|corporation|co|gmbh|ag|kg|sarl|sas|sl|lda|bv|nv|vof|srl|pty"
)
_COMPANY = re.compile(
    rf"&|\b(?:{_LEGAL_FORM})$|\b(?:company|group|hotel|hospital|university|college|school|bank|services"
    r"|solutions|systems|labs|partners|industries|technologies|department|dept|office|reception)\b"
)
_NAMED_AFTER = (
    r"calle|avenida|avda|plaza|paseo|camino|carretera|rue|chemin|impasse|quai|rua|praca|travessa|estrada|via"
    r"|viale|piazza|piazzale|corso|vicolo|strada"
)
_STREET = re.compile(
    r"\b(?:street|rd|road|ave?|avenue|lane|ln|dr|drive|way|blvd|boulevard|close|court|ct|place|pl|square"
    rf"|terrace|crescent|highway|hwy|parkway|pkwy|route|{_NAMED_AFTER})\b"
    r"|(?:strasse|str|weg|platz|gasse|allee|straat|laan|plein|gracht|kade|singel|dijk|[a-z] st)\b"
)
_BUILDING = re.compile(
    r"\b(?:house|cottage|building|towers?|court|mansions|farm|lodge|barn|manor|cent(?:re|er)|estate|campus"
    r"|apartments|(?:business|retail|science) park|edificio|urbanizacion|finca|residence|immeuble|haus|hof"
    r"|condominio|quinta|palazzo|palazzina|gebouw)\b"
)
_NUMBER = re.compile(r"\d{1,4}(?:[ /-]?(?:[a-z]|bis))?")


def split(text: str) -> list[str]:
    """A comma ends a line, except in "Acme, Inc.", "12, rue de Rivoli" and "Calle Mayor, 3"."""
    parts = [part for part in map(str.strip, re.split(r"[,\n]", text)) if part]
    lines: list[str] = []
    for part, following in pairwise([*parts, ""]):
        last, plain = _plain(lines[-1]) if lines else "", _plain(part)
        before_number = last and not any(
            _numbered(line) for line in lines if not _FLAT.fullmatch(_plain(line))
        )
        if (
            (before_number and re.fullmatch(f"{_LEGAL_FORM}|jr|sr", plain) and plain != "co")
            or (
                before_number
                and _NUMBER.fullmatch(plain)
                and not (_numbered(last) or _lacks_number(following))
            )
            or (_NUMBER.fullmatch(last) and _lacks_number(part))
        ):
            lines[-1] += f", {part}"
        else:
            lines.append(part)
    return lines


def streets(lines: Sequence[str]) -> list[int]:
    """Which of the lines may be the street, the likeliest first."""
    ranks = {}
    for place, line in enumerate(map(_plain, lines)):
        whole = _numbered(line) or bool(re.match(rf"(?:{_NAMED_AFTER}) ", line))  # as in "Calle Sol s/n"
        signs = (whole, bool(_STREET.search(line)), bool(_BUILDING.search(line)))
        if any(signs) and not (_FLAT.fullmatch(line) or _CARE_OF.match(line)):
            ranks[place] = signs[:2]
    # Beside "12 Elm St", a line with no number is a name, even if it is "Jo Lane".
    certain = (True, True) in ranks.values()
    return sorted((p for p in ranks if ranks[p][0] or not certain), key=ranks.__getitem__, reverse=True)


def is_no_town(line: str) -> bool:
    plain = _plain(line)
    return bool(re.search(r"^\d|\d{3}", plain) or (_numbered(plain) and _STREET.search(plain)))


def before_street(lines: Sequence[str]) -> tuple[str, str, list[str]]:
    """The recipient, the company, and the flat or building.

    Only what reads like a person's name is the recipient, since that replaces the name on the parcel.
    """
    recipient, company, extra = "", list[str](), list[str]()
    for line in (_ATTENTION.sub("", line) for line in lines):
        plain = _plain(line)
        if _CARE_OF.match(plain) or _COMPANY.search(plain):
            company.append(line)
        elif extra or _numbered(plain) or _FLAT.fullmatch(plain) or _BUILDING.search(plain):
            extra.append(line)
        elif not recipient and 2 <= len(plain.split()) <= 5 and not plain.startswith("the "):
            recipient = line
        elif line:
            company.append(line)
    return recipient, ", ".join(company), extra


def _plain(line: str) -> str:
    return fold(line).replace(".", "")


def _lacks_number(line: str) -> bool:
    return bool(_STREET.search(_plain(line))) and not _numbered(line)


def _numbered(line: str) -> bool:
    return bool(re.search(r"\d", line))
