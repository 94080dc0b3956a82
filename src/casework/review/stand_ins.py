"""Made-up details in place of a customer's own, alike enough that the agent reads them the same way."""

import re
from collections import Counter
from collections.abc import Iterable

from casework.cases.models import Case, Contact
from casework.contracts.steps import Reason
from casework.llm.redaction import PLACEHOLDER, Redactor
from casework.tenants import keys
from casework.workspace.folder import Workspace

CUSTOMER, NAME, EMAIL = "cus_1", "Alex Sample", "alex@example.com"
_OTHER_NAMES = ("Robin Ash", "Kim Birch", "Toni Cedar", "Noa Elm")
_DIGITS = re.compile(r"\d{1,40}")
_YEAR = re.compile(r"20[23]\d")
_WORD_BEFORE = re.compile(r"[a-z]{2,4} (?=[A-ZÄÖÜ])")  # the "an" of "an Lindenstraße 12"
_OPAQUE = re.compile(r"[A-Za-z]{2,10}_\w+")  # a provider's id, whose letters name the record too


class StandIns:
    """The same detail always gets the same stand-in, in a message and in a record."""

    def __init__(self, case: Case, workspace: Workspace, contact: Contact | None = None) -> None:
        contact = contact or case.contact
        self._case, self._region = str(case.id), workspace.config.business.default_region
        # A case that went to a person for an injury must do so again.
        self._ailment = (
            "injury" if case.handoffs.filter(reason=Reason.REGULATED_ACTION).exists() else "illness"
        )
        profile = contact.profile
        self._names, self._addresses = list[str](), list[str]()
        self._ids = {contact.customer_id.casefold(): CUSTOMER}
        self._given = {("email", profile.email.casefold()): EMAIL} if profile else {}
        examples = (
            text for intents in workspace.examples.values() for some in intents.values() for text in some
        )
        uses = Counter(" ".join(examples).split())
        self._everyday = {word for word, count in uses.items() if count >= 10}
        if profile:
            self.own_name(profile.name)
        for arguments in (operation.arguments for operation in case.operations.exclude(plan=None)):
            for key, known in (("name", self._names), ("address", self._addresses)):
                if key in arguments:
                    known += [str(arguments[key]), str(arguments.get("previous", ""))]

    def own_name(self, name: str) -> None:
        self._names.append(name)
        for word, instead in zip(name.split() or [""], NAME.split(), strict=False):
            self._given["name", word.casefold()] = instead
        self._given["name", name.casefold()] = NAME

    def address(self, address: str) -> str:
        self._addresses.append(address)
        return address and self._stand_in("address", address)

    def id(self, original: str, kind: str = "id") -> str:
        """An order number keeps its shape, because customers type a part of it."""
        if original and original.casefold() not in self._ids:
            plain = re.search(r"\d{3}", original) and not _OPAQUE.fullmatch(original)
            made = self.number(original) if plain else f"{kind}_{100_000 + self._chance(original) % 900_000}"
            self._ids[original.casefold()] = made
        return original and self._ids[original.casefold()]

    def number(self, original: str) -> str:
        return _DIGITS.sub(lambda digits: self._digits(digits[0]), original)

    def texts(self, texts: Iterable[str]) -> list[str]:
        """Read together, so that a name which one message introduces is known in the others."""
        texts = list(texts)
        first = self._redactor()
        first.hide("\n".join(texts))
        self._names += [original for mark, original in first.originals.items() if mark.startswith("[name_")]
        return [self._text(text) for text in texts]

    def _redactor(self) -> Redactor:
        ids = [known for known in self._ids if ("name", known) not in self._given]
        return Redactor(region=self._region, names=self._names, addresses=self._addresses, ids=ids)

    def _text(self, text: str) -> str:
        if len(text) < 6 and text.isdecimal():  # the end of an order number, in answer to "which one?"
            return self.number(text)
        redactor = self._redactor()
        hidden = redactor.hide(text)
        originals = redactor.originals
        return PLACEHOLDER.sub(lambda mark: self._stand_in(mark[1], originals[mark[0]]), hidden)

    def _stand_in(self, kind: str, original: str) -> str:
        key = (kind, original.casefold())
        if kind == "id" and (key[1] in self._ids or _OPAQUE.fullmatch(original)):
            return self.id(original)
        if kind == "id" and _YEAR.fullmatch(original) and not any(original in known for known in self._ids):
            return original
        if kind == "address" and (before := _WORD_BEFORE.match(original)):
            return before[0] + self._stand_in(kind, original[before.end() :])
        if kind == "id" or original.isdecimal():  # what looks like a phone number may be an order's
            return self.number(original)
        if kind == "name" and original.islower() and original in self._everyday:
            return original  # a customer called Will must not cost the text its every "will"
        if kind == "health":
            return self._ailment
        if key not in self._given:
            count = sum(known == kind for known, _ in self._given)
            self._given[key] = {
                "name": " ".join(_OTHER_NAMES[count % len(_OTHER_NAMES)].split()[: len(original.split())]),
                "email": f"someone{count}@example.com",
                "phone": f"+1 202 555 {100 + count % 100:04}",
                "link": f"https://example.com/{count + 1}",
                "address": f"{count + 11} Sample Street, Exampleton"
                if _DIGITS.search(original)
                else "Exampleton",
            }[kind]
        return self._given[key]

    def _digits(self, digits: str) -> str:
        """Each digit moves by what follows it, so that the end of a number stands in for the same end."""
        if len(digits) < 3:
            return digits
        shifts = (1 + self._chance(digits[place + 1 :]) % 8 for place in range(len(digits)))
        # Zeros stay, because one in front would be dropped.
        return "".join(
            str(int(d) and (int(d) + by - 1) % 9 + 1) for d, by in zip(digits, shifts, strict=True)
        )

    def _chance(self, text: str) -> int:
        return int(keys.digest("stand-ins", [self._case, text])[:12], 16)
