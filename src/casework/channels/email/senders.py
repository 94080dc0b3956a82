"""Who wrote a mail, and whether the operator's own mail server vouches for that."""

import re
from dataclasses import dataclass

from casework.channels.email import mime
from casework.workspace.mailbox import MICROSOFT, Email

# It sends a shop's contact form, and also notices of its own, which nobody is to answer.
_SHOPIFY = "mailer@shopify.com"


@dataclass(frozen=True)
class Sender:
    address: str  # empty unless the mail names exactly one
    checked: bool = False
    relayed: bool = False


def sender_of(mail: mime.Part, settings: Email, *, form: bool = False) -> Sender:
    """`form` is whether the mail is a filled-in contact form."""
    address = _only(mail.addresses("from"))
    lists = re.findall(r"<mailto:([^>?]+)", mail.header("list-post").lower())
    for relay in settings.relays:
        if relay.address == address:
            return Sender(_only(mail.addresses(relay.customer_header.lower())), relayed=True)
        if relay.address in (*mail.addresses("sender"), *lists):
            return Sender(address, relayed=True)
    if form and address == _SHOPIFY:
        return Sender(_only(mail.addresses("reply-to")), relayed=True)
    return Sender(address, checked=bool(address) and _passed(mail, address, settings.checked_by))


def _only(addresses: list[str]) -> str:
    return addresses[0] if len(addresses) == 1 else ""


def _passed(mail: mime.Part, address: str, server: str) -> bool:
    """Anyone can write these headers, so only the topmost one under our server's name counts."""
    for header in mail.raw("authentication-results") if server else ():
        clauses = [clause.split() for clause in _bare(header).lower().split(";")]
        name = next(iter(clauses[0]), "")
        if server == MICROSOFT:  # which may leave its name out, so nothing but the very top will do
            return ("=" in name or name == "mx.microsoft.com") and _aligned(clauses, address)
        if name == server:
            return _aligned(clauses[1:], address)
    return False


def _aligned(clauses: list[list[str]], address: str) -> bool:
    results = [clause for clause in clauses if clause and clause[0].startswith("dmarc=")]
    if len(results) != 1 or results[0][0] != "dmarc=pass":
        return False
    domains = [word.partition("=")[2] for word in results[0] if word.startswith("header.from=")]
    return domains == [address.rpartition("@")[2]]


def _bare(header: str) -> str:
    """Without comments and quoted text, where the server repeats what the sender chose to say."""
    kept, depth, quoted = [], 0, False
    for token in re.findall(r"\\.|.", header[: 4 * mime.MAX_HEADER]):
        if token == '"' and not depth:
            quoted = not quoted
        elif token in "()" and not quoted:
            depth += 1 if token == "(" else -1
            if depth < 0:
                return ""
            kept.append(" ")
        elif not depth and (not quoted or token.isalnum() or token in ".-"):
            kept.append(token)
    return "" if depth or quoted else "".join(kept)
