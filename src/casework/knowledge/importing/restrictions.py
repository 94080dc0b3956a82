"""Who an article is for, by its columns or its front matter. What might restrict is never ignored."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from casework.knowledge.importing.errors import Unexplained

# The operator's word for a column that restricts nothing, and for one whose cells may name a restriction.
IGNORE, LABELS = "ignore", "labels"

_YES = re.compile(
    r"true|yes|y|1(\.0)?|on|x|[✓✔✅☑]\W?|checked|ja|wahr|oui|vrai|s[iíì]|sim|verdade(i)?ro|vero|waar"
)
_NO = re.compile(r"false|no|n|0(\.0)?|off|[-–—☐✗✘❌]|unchecked|nein|falsch|non|faux|n[aã]o|falso|nee|onwaar")
_STAFF = "(staff|agents?|admins?|employees?|team|managers?|personnel|mitarbeiter)"
_SECRET = "(intern(al|e|o|a)?|private|privat|privado|privé|confiden[tc]i[ae]l|vertraulich|secret|restricted)"
_CUSTOMERS = "((customer|consumer|client|(end)?user|visitor|shopper|buyer|subscriber)s?|public)"

# These match a whole name, in lower case and without its spaces and marks.
_INTERNAL_IF_YES = re.compile(
    rf"(for|nur)?{_SECRET}(use)?(only)?|(for|nur|only|onlyfor){_STAFF}(only)?|{_STAFF}(use)?(only|facing)|"
    "sensitive|notpublic|"
    rf"(hide|hidden)from{_CUSTOMERS}|(donot|dont)share|(login|signin)required|membersonly"
)
_INTERNAL_IF_NO = re.compile(
    rf"public(lyvisible)?|visible|external|{_CUSTOMERS}(facing|visible)|((visible|shown?)to|for){_CUSTOMERS}"
)
_READERS = re.compile(
    "(target)?audiences?|visibility|(visible|shown?|available|restricted)(to|for)|viewableby|readers|"
    "access(level)?|whocan(see|view|read)(it|this)?|usersegments?(ids?)?|sichtbarkeit"
)
_DRAFT_IF_YES = re.compile(
    "draft|hidden|unlisted|archived|deprecated|deleted|obsolete|unpublished|disabled|inactive|(donot|dont)publish"
)
_DRAFT_IF_NO = re.compile("publish(ed)?|active|live|enabled|approved")
_STATUS = re.compile("(article|publish|publication)?status|state")
_GROUPS = re.compile("tags?|labels?|labelnames|categor(y|ies)|section|folder|collection|type")
_REMARKS = re.compile("(remark|comment|note)s?")
_HARMLESS = re.compile(
    "id|no|nr|number|row|index|position|order|priority|rank|weight|version|views|hits|vote.*|thumbs.*|"
    "(view|comment|like|word)s?count|"
    "name|subject|description|summary|excerpt|snippet|.*text|body|content|slug|.*url|"
    "promoted|featured|pinned|popular|outdated|commentsdisabled|(author|owner).*|"
    "(created|updated|edited|modified|published)(at|on|by|date)|"
    "(article|section|category|folder|parent|brand|agent)id|permissiongroupid|managedby"  # who may edit it
)
# These match a part of a name, or of a cell.
_MIGHT_RESTRICT = re.compile(
    rf"{_SECRET}(?!a?tional|e?t)|{_STAFF}|only|public(?!ation)|visib|audience|access(?!or|ib)|permission|restrict|"
    "sensitiv|classif|security|privacy|clearance|segment|role|approv|embargo|shar(ed|ing)"
)
_NAMES_A_RESTRICTION = re.compile(rf"\b({_SECRET}|staff|agents?|employees?|draft)\b")
_FORBIDS = re.compile(
    rf"\b(({_SECRET}|{_STAFF})( use)? only|(do not|don t|never) (share|publish)|"
    rf"not (for {_CUSTOMERS}|public))\b"
)
_MARKED_TITLE = re.compile(rf"(^|[\[(])\W*({_SECRET}|{_STAFF} only)( use)?( only)? *([\]):]|[-–] )")
# Any other name for an article's readers may mean the business's own people.
_PUBLIC = re.compile(
    f"all|any|anyone|everyone|everybody|visible|published|true|yes|general|external|end|and|{_CUSTOMERS}"
)
_LIVE = ("current", "published", "publish", "live", "active", "public")
_DATED = re.compile(r"\d{4}|\d/\d")  # as under Published
_LONGEST_LABEL = 3  # words


@dataclass(frozen=True)
class Cell:
    title: str  # of its column, as that is written
    said: str  # in lower case


@dataclass(frozen=True)
class Sheet:
    """What only a whole column shows."""

    ticked: set[str]  # those that say yes somewhere, so that an empty cell means no
    boxes: dict[str, str]  # the titles of those that hold nothing but yes and no

    @classmethod
    def of(cls, rows: Iterable[Mapping[str, Cell]]) -> "Sheet":
        cells = {(name, cell) for row in rows for name, cell in row.items() if cell.said.strip("-–—")}
        ticked = {name for name, cell in cells if _YES.fullmatch(cell.said)}
        worded = {name for name, cell in cells if not (_YES.fullmatch(cell.said) or _NO.fullmatch(cell.said))}
        return cls(ticked, dict(sorted((name, cell.title) for name, cell in cells if name not in worded)))


def read(cells: Mapping[str, Cell], sheet: Sheet | None) -> dict[str, str]:
    """Its audience and status, where they keep it from customers. A mark such as "x" counts as a yes.

    `cells` holds what is filled in, by plain name, with spaces after a repeated one.
    """
    said = dict.fromkeys(sheet.ticked if sheet else (), "") | {
        name: cell.said for name, cell in cells.items()
    }
    front = {}
    for key, value in said.items():
        name, no = key.strip(), bool(_NO.fullmatch(value or "no"))
        if (
            (_INTERNAL_IF_YES.fullmatch(name) and not no)
            or (_INTERNAL_IF_NO.fullmatch(name) and (no or not (_YES.fullmatch(value) or _is_public(value))))
            or (_READERS.fullmatch(name) and not _is_public(value))
            or (name == LABELS and _names_a_restriction(value))
            or (name in ("title", "question") and _MARKED_TITLE.search(value))
        ):
            front["audience"] = "internal"
        elif (
            (_DRAFT_IF_YES.fullmatch(name) and not no)
            or (
                _DRAFT_IF_NO.fullmatch(name)
                and not (_YES.fullmatch(value) or value in _LIVE or _DATED.search(value))
            )
            or (_STATUS.fullmatch(name) and value not in _LIVE)
        ):
            front["status"] = "superseded" if value == "superseded" else "draft"
    return front


def require_understood(cells: Mapping[str, Cell], sheet: Sheet | None, read_elsewhere: set[str]) -> None:
    """Front matter has many switches and summaries, so there only a name or a label raises a doubt."""
    boxes = {name: Cell(title, "") for name, title in sheet.boxes.items()} if sheet else {}
    known = (_INTERNAL_IF_YES, _INTERNAL_IF_NO, _READERS, _DRAFT_IF_YES, _DRAFT_IF_NO, _STATUS, _HARMLESS)
    for key, cell in (boxes | dict(cells)).items():
        name, title = key.strip(), cell.title
        if name in (LABELS, *read_elsewhere) or any(pattern.fullmatch(name) for pattern in known):
            continue
        if (key in boxes and not _REMARKS.fullmatch(name)) or _MIGHT_RESTRICT.search(name):
            meanings = f"internal (a yes keeps it from customers), public (a no does), audience or {IGNORE}"
        elif (sheet or _GROUPS.fullmatch(name)) and _names_a_restriction(cell.said):
            meanings = f"{LABELS} (a word such as “internal” keeps it from customers) or {IGNORE}"
        else:
            continue
        raise Unexplained(
            f"“{title}” might restrict who may see it: give --column '{title}=MEANING', with {meanings}"
        )


def _is_public(readers: str) -> bool:
    """Not if it is only a sign, such as a padlock."""
    return all(map(_PUBLIC.fullmatch, re.findall(r"[^\W_]+", readers) or readers.strip("-–—*")))


def _names_a_restriction(cell: str) -> bool:
    labels = [re.findall(r"[^\W_]+", label) for label in re.split("[,;/>|]", cell)]
    return any(
        _FORBIDS.search(" ".join(words))
        or (len(words) <= _LONGEST_LABEL and _NAMES_A_RESTRICTION.search(" ".join(words)))
        for words in labels
    )
