"""Finds a customer's details in guidance that was written from their case, and removes them."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from casework.cases.models import Case, Message
from casework.llm.names import is_a_word
from casework.llm.redaction import Redactor
from casework.workspace.folder import Workspace

REMOVED = re.compile(r"\[\w+ removed\]")

_GREETED = re.compile(r"\b(?:Hi|Hello|Hey|Dear) ((?!There|All)[A-Z][^\W\d_]+(?: [A-Z][^\W\d_]+)?)[,!]")
_LONG_NUMBER = re.compile(r"\b\d{4}(?:[ -]?\d{4}){2}[ -]?\d{1,7}\b|\b\d{3}-\d\d-\d{4}\b")  # a card, or an id
_AMOUNT = re.compile(r"[$€£]\d[\d,]*(?:\.\d\d)?")
_PRIVATE_LINK = re.compile(r"[?@]|\d{3}|\w{20}")
_RECORD = re.compile(r"(?:\D*\d){5}|\A(?:#|[A-Za-z]+[-_])\w*\d{3}")


@dataclass(frozen=True)
class Detail:
    kind: str  # name, email, phone, address, link, id, number, amount or health
    text: str


def remove(
    text: str, case: Case, workspace: Workspace, vouched: Collection[str] = ()
) -> tuple[str, list[Detail]]:
    """The text with a mark such as "[name removed]" for each detail, and what those were.

    What is `vouched` for stays, unless the records say that it is the customer's.
    """
    profile, region = case.contact.profile, workspace.config.business.default_region
    said = "\n".join(message.text for message in case.messages.filter(author=Message.Author.CUSTOMER))
    facts = "\n".join(fact.fact for fact in (*case.notes.facts, *case.notes.history))
    own = Redactor(region=region)
    own.hide(f"{said}\n{facts}")
    known = [Detail(_kind(mark), original) for mark, original in own.originals.items()]
    redactor = Redactor(
        region=region,
        names=[
            profile.name if profile else "",
            *_GREETED.findall(text),
            *(detail.text for detail in known if detail.kind == "name"),
        ],
        addresses=[detail.text for detail in known if detail.kind == "address"],
        ids=[case.contact.customer_id, case.subject, case.reference],
    )
    found = [Detail("number", number) for number in _LONG_NUMBER.findall(text)]
    text = str(redactor.hide(_LONG_NUMBER.sub("[number removed]", text)))
    published = "\n".join(text for name, text in workspace.files.items() if not name.startswith("builtin/"))
    theirs = {detail.text for detail in known} | {case.contact.customer_id, case.subject}
    on_record = [case.contact.customer_id, case.subject, case.reference]
    on_record += [profile.email, profile.name] if profile else []
    ours = [line for line in vouched if not any(_within(own, line) for own in on_record if own)]

    def is_ours(detail: str) -> bool:
        return any(_within(detail, line) for line in ours)

    unwell = any(detail.kind == "health" for detail in known)  # or such words are only about the goods
    name = profile.name if profile else ""
    for mark, original in redactor.originals.items():
        detail = Detail(_kind(mark), original)
        personal = unwell if detail.kind == "health" else _is_personal(detail, theirs, published, name)
        if personal and not is_ours(original):
            found.append(detail)
            original = f"[{detail.kind} removed]"
        text = text.replace(mark, original)
    for amount in sorted(set(_AMOUNT.findall(text)) & set(_AMOUNT.findall(f"{said} {facts}"))):
        if amount not in published and not is_ours(amount):
            found.append(Detail("amount", amount))
            text = re.sub(rf"{re.escape(amount)}(?![.,]?\d)", "[amount removed]", text)
    return text, found


def without_people(question: str, case: Case, region: str) -> str:
    """For a list that is read apart from the case. Its figures and links stay, since it may be about them."""
    profile = case.contact.profile
    redactor = Redactor(region=region, names=[profile.name] if profile else [])
    text = str(redactor.hide(question))
    for mark, original in redactor.originals.items():
        kind = _kind(mark)
        stays = kind in ("id", "link") or (kind == "name" and is_a_word(original))
        text = text.replace(mark, original if stays else f"[{kind} removed]")
    return text


def _within(part: str, whole: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", whole, re.IGNORECASE))


def _kind(mark: str) -> str:
    return mark.strip("[]").rpartition("_")[0]


def _is_personal(detail: Detail, theirs: set[str], published: str, name: str) -> bool:
    """Instructions need their links, figures and words, so not all that has the shape of a detail is one."""
    if detail.kind == "name":
        # A customer called Will must not cost the text its every "will".
        return not is_a_word(detail.text) or detail.text == name.lower()
    if detail.text in theirs:
        return True
    if detail.kind == "id":
        return bool(_RECORD.match(detail.text))
    if detail.kind == "link" and not _PRIVATE_LINK.search(detail.text):
        return False
    return detail.text not in published  # as the business's own address and phone number are
