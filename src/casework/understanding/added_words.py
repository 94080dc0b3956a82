"""Makes a workspace's plain word list into the patterns that a built-in language has."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from casework.contracts.reading import fold

# Only these apply to a message in any language. The others would misread words that two languages share.
MIXED = frozenset(
    {"yes", "not_yes", "no", "courtesy", "reservation", "hedge", "also", "clause_start", "unit"}
)
STOPS = ",.!;。、।،۔"  # in the scripts that have their own, too
# Folding leaves these letters as they are, but people type them without their stroke.
_TYPED = str.maketrans({"ł": "[łl]", "ø": "[øo]", "đ": "[đd]", "ı": "[ıi]", "ß": "(?:ß|ss)"})


def _pattern(phrase: str) -> str:
    spelt = (re.escape(word).translate(_TYPED) for word in re.findall(rf"[^\s{STOPS}]+", fold(phrase)))
    return rf"[\s{STOPS}]+".join(spelt).replace(r"\*", r"\w*").replace(r"\#", r"\d{1,3}")


def _any(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def patterns(given: Mapping[str, Any], *, alone: bool) -> dict[str, list[str]]:
    """`alone` is false where they only extend the lists of a built-in language."""
    lists = {name: list(map(_pattern, phrases)) for name, phrases in given.items() if name != "numbers"}
    no, negation, person, also = (lists.pop(name) for name in ("no", "negation", "person", "also"))
    negated = rf"{_any(negation)}(?: \w+)?"  # "not the", "don't want"
    if alone:
        # Only these tell "cancel my order" from "cancel the lamp from my order", so in doubt a part is meant.
        order = _any(lists.get("order", ()) if "within" in lists else ())
        lists["part"] = [rf"\A(?![\s\S]*{order})\W*\w+"]
        lists.setdefault("within", [r"\w+"])
    return lists | {
        "no": [rf"\A\W*{_any(no)}(?=\s*(?:[{STOPS}]|$)| {_any(lists.get('courtesy', ()))})"],
        "not_yes": [*no, *negation],
        "reservation": [*lists.get("reservation", ()), *negation],
        "remark": [*lists["yes"], *no, *negation, *lists.get("courtesy", ())],
        "also": also,
        "edit_add": also,
        "clause_start": [f"(?<=, ){_any(also)}"],
        "calls_a_person": person,
        "needs_no_person": [rf"{_any(negation)}(?: \w+){{0,3}} {_any(person)}"],
        "own_street": lists.pop("street", []),
        **{name: [negated] for name in ("kept", "had", "remedy_unwanted", "not_that_long")},
    }
