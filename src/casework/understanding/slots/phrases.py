"""Names and other values that are cut out of a message exactly as the customer wrote them."""

import re
from collections.abc import Collection

from casework.contracts.reading import fold
from casework.contracts.references import names
from casework.understanding.slots.wording import Wording

_QUOTED = re.compile(r"""["“„«]\s*([^"“”«»\n]{1,80}?)\s*["“”»]|(?<!\w)['‘]([^\n]{1,80}?)['’](?!\w)""")
# A full stop after an initial or a short abbreviation ("St.", "Apt.") ends nothing.
_END = re.compile(r"[?!;(:]| [-–—] |(?:(?<=[^\W\d]{4})(?<!str)|(?<=\d\d\d))\.(?=\s|$)|\n")
_LONGEST, _LONGEST_NAME = 160, 5  # characters, words


def start(text: str, wording: Wording) -> str:
    """The start of the text, up to the end of its sentence or a word such as "please"."""
    text = text[:_LONGEST].lstrip(" :,\n")
    ends = [*wording.pattern("afterword").finditer(fold(text)), *_END.finditer(text)]
    text = text[: min((end.start() for end in ends), default=len(text))].strip(" ,\n")
    return text if re.search(r"(?:\b[^\W\d]|\b[JS]r)\.$", text) else text.rstrip(". ")


def bare(text: str, wording: Wording) -> str:
    """An answer without its "it's" or "make it"."""
    lead = re.match(rf"(?:{wording.pattern('lead_in').pattern}[ ,:]*)*", fold(text))
    return start(text[lead.end() :] if lead else text, wording)


def name(text: str, wording: Wording, *, asked: bool) -> str:
    """A name is changed with no read-back, so anything that may be a remark is not taken for one."""
    cue = wording.find("name_cue", text)
    if not (cue or asked) or wording.has("part_of_name", text):
        return ""
    rest = text[cue.end() :] if cue else text
    if quoted := _QUOTED.match(rest.strip(" :")):
        return quoted[1] or quoted[2]
    found = (start if cue else bare)(rest, wording).partition(",")[0]
    found = re.sub(r"(?<=\.) (?=\w+ \w+ ).*", "", found)
    doubtful = any(wording.has(kind, found) for kind in ("remark", "determiner"))
    doubtful = doubtful or not (wording.knows("remark") or (found.istitle() and " " in found))
    doubtful = doubtful or bool(re.search(r"[@/<>{}]|\d{3}", found)) or (not cue and "?" in text)
    return (
        found if not doubtful and len(found.split()) <= _LONGEST_NAME and re.search(r"[^\W\d]", found) else ""
    )


def code(text: str, wording: Wording, *, asked: bool, apart_from: Collection[str]) -> str:
    """A discount code. One with a figure in it comes first, since a word in capitals may only be loud."""
    written: list[str] = re.findall(r"(?<![\w#$€£@.-])[A-Za-z0-9][\w-]*(?![\w@])", text)
    written = [word for word in written if not any(names(word, record) for record in apart_from)]
    shapes = [r"[A-Za-z]{3,}[A-Za-z-]*?\d{1,4}[A-Za-z]*|\d{1,3}[A-Za-z]{3,}"]
    shapes += [] if text.isupper() else [r"[A-Z][A-Z\d_-]{3,}"]
    for shape in shapes:
        found = [word for word in written if re.fullmatch(shape, word) and not wording.has("no_code", word)]
        beside = (word for word in found if wording.follows("code_cue", text, text.find(word)))
        if found:
            return next(beside, found[0]).upper()
    answer = bare(text, wording).split() if asked else []
    return answer[0].upper() if len(answer) == 1 and not wording.has("remark", answer[0]) else ""
