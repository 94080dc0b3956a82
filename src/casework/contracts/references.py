"""Whether a number, as somebody wrote it, is a record's."""

import re

from casework.contracts.reading import fold


def parts(reference: str) -> tuple[str, str]:
    """The letters in front, and the rest."""
    plain = re.sub(r"[\W_]", "", fold(reference))
    rest = plain.lstrip("abcdefghijklmnopqrstuvwxyz")
    return plain.removesuffix(rest), rest.lstrip("0")


def names(reference: str, record_id: str) -> bool:
    (said_kind, said), (kind, number) = parts(reference), parts(record_id)
    loose = ("", "ord", "order") if kind != "inv" else ("",)
    ending = re.split(r"[-_]", record_id)[-1]  # the "3391" of A7K-3391
    if len(ending) > 2 and reference.lstrip("# ") == ending and ending.isdigit():
        return True
    return bool(said) and said == number and said_kind in (kind, *loose)
