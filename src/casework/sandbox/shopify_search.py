"""The part of Shopify's search syntax that the connector uses."""

import re
from collections.abc import Mapping

_TOKEN = re.compile(r"""(name|email):"((?:\\.|[^"\\])*)"|updated_at:>='[^']*'|\bOR\b""")


def matches(search: str, fields: Mapping[str, str]) -> bool:
    """Loosely, as a search does. What cannot be read filters nothing, as in Shopify."""
    groups = [True]  # of terms; any one group must hold
    for found in _TOKEN.finditer(search):
        if found[0] == "OR":
            groups.append(True)
        elif found[1]:
            groups[-1] &= re.sub(r"\\(.)", r"\1", found[2]).casefold() in fields[found[1]].casefold()
    return any(groups)
