"""The check on every reply, whoever wrote it: no card number, and nothing of another customer's.

Nearly every reply names only what its turn has read for this customer, and then costs no query and no call.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from django.db.models import Q

from casework.cases.models import SUBJECT_NUMBER, Case, Contact, Message, name_digests, subject_number
from casework.contracts.assurance import NeedsAssurance
from casework.contracts.ports import Unavailable
from casework.llm.redaction import addresses_in
from casework.operations.shift import Shift
from casework.tenants.models import Staff
from casework.understanding.scrub import CARD, scrub
from casework.workspace.folder import Workspace

WITHHELD = "withheld"
MOST_LOOKED_UP = 10
_ORDER = re.compile(r"(?<![\w@.-])(?:#|[a-z][a-z_-]{0,15})\d{3}[\w-]*|(?<=order )\d{3}[\w-]*", re.IGNORECASE)
_SPACED_ORDER = re.compile(r"\b([A-Z]{1,5}) (\d{3,})\b")  # as a person may type one
_ANOTHERS_ORDER = "another customer's order"
# These reads are not about this customer, so what they hold is not theirs.
_UNSCOPED = ("read_incidents", "read_address")


@dataclass(frozen=True)
class Finding:
    what: str
    text: str = ""

    def __str__(self) -> str:
        return f"{self.what} ({self.text})" if self.text else self.what


def without_cards(shift: Shift, case: Case, text: str) -> str:
    """A parcel's number can pass for a card's, so one that is in the customer's records stays."""

    def cleaned(piece: str) -> str:
        scrubbed = scrub(piece)
        return scrubbed if scrubbed.count(CARD) > piece.count(CARD) else piece

    own = list(filter(_Screen(shift, case).is_theirs, re.findall(r"\d[\d ]{10,}\d", text)))
    pieces = re.split(rf"(?<!\d)({'|'.join(own)})(?!\d)", text) if own else [text]
    return "".join(piece if piece in own else cleaned(piece) for piece in pieces)


def findings(shift: Shift, case: Case, text: str) -> list[Finding]:
    screen, (emails, places) = _Screen(shift, case), addresses_in(text)
    has_card = without_cards(shift, case, text) != text
    found = [Finding("a card number, which is always removed")] if has_card else []
    spaced = _SPACED_ORDER.findall(text) if shift.actor.staff_id else []
    for check, values in (
        (screen.email, emails),
        (screen.order, [*_ORDER.findall(text), *map("-".join, spaced)]),
        (screen.place, places),
    ):
        found += [Finding(what, value) for value in dict.fromkeys(values) if (what := check(value))]
    return found


class _Screen:
    """Each check says what is wrong with a value, or nothing. It asks whatever costs least first."""

    def __init__(self, shift: Shift, case: Case) -> None:
        self._shift, self._case, self._lookups = shift, case, 0

    def email(self, address: str) -> str:
        shift, tenant_id = self._shift, self._case.tenant_id
        if self.is_theirs(address) or _holds(_files(shift.workspace, "casework.toml"), address):
            return ""
        if _holds(self._written, address) or Staff.of(tenant_id).filter(email__iexact=address).exists():
            return ""
        others = Contact.of(tenant_id).exclude(id=shift.contact.id)
        known = others.filter(names__contains=name_digests(tenant_id, address)).exists()
        with suppress(Unavailable):
            if not known and self._looks_up(address) and (owner := shift.lookups().owner_of(address)):
                known = owner.id != shift.contact.customer_id
        return "another customer's email address" if known else ""

    def order(self, order_id: str) -> str:
        if order_id.startswith("CASE-") or self.is_theirs(order_id) or _holds(self._written, order_id):
            return ""
        cases = Case.of(self._case.tenant_id).alias(number=SUBJECT_NUMBER)
        about = cases.filter(number=subject_number(order_id))
        owners = {
            contact_id
            for contact_id, subject in about.values_list("contact_id", "subject")
            if order_id.lstrip("#").isdecimal() or subject.casefold() == order_id.casefold()
        }
        if owners:
            return "" if self._case.contact_id in owners else _ANOTHERS_ORDER
        with suppress(Unavailable):
            return self._order_in_the_records(order_id) if self._looks_up(order_id) else ""
        return ""

    def _order_in_the_records(self, order_id: str) -> str:
        records, ids = self._shift.lookups(), []
        with suppress(NeedsAssurance):  # a visitor has none
            ids = [order.id for order in records.orders()]
            if self.is_theirs(order_id) or records.order(order_id):
                return ""
        # A template may show what an order number looks like.
        if _shape(order_id) in map(_shape, ids) and not _holds(_files(self._shift.workspace, ""), order_id):
            return "an order that is not this customer's"
        return _ANOTHERS_ORDER if records.is_paid_for(order_id) else ""

    def place(self, address: str) -> str:
        street, workspace = _street(address), self._shift.workspace
        if self.is_theirs(street, shared=True) or self._is_published(street):
            return ""
        if _holds(_files(workspace, ""), street) or _holds(self._written, street):
            return ""
        with suppress(Unavailable, NeedsAssurance):
            self._shift.lookups().orders()
        if self._shift.actor.staff_id is None:
            # The agent reads back an address of which the customer has changed only the number.
            street = " ".join(word for word in street.split() if not word[0].isdecimal()) or street
        known = self.is_theirs(street) or _holds(self._written, street)
        return "" if known else "an address that is neither this customer's nor yours"

    def is_theirs(self, value: str, *, shared: bool = False) -> bool:
        """With `shared`, what is told to every customer counts too."""
        shift, notes, left_out = self._shift, self._case.notes, () if shared else _UNSCOPED
        known = chain(
            (self._case.subject, shift.contact.profile),
            (words.text for words in (notes.request, *notes.answers)),
            (policy.front.id for policy in shift.workspace.policies.all),
            (fact.fact for fact in (*notes.facts, *notes.history) if fact.source not in left_out),
            (result for name, result in shift.wave.results() if name not in left_out),
        )
        return any(_holds(_plain(str(record)), value) for record in known)

    @cached_property
    def _written(self) -> str:
        """Repeating what the customer wrote gives nothing away, and holding it back would."""
        theirs = Message.objects.filter(Q(conversation=self._case.conversation_id) | Q(cases=self._case))
        return _plain(" ".join(m.text for m in theirs.filter(author=Message.Author.CUSTOMER).distinct()))

    def _is_published(self, value: str) -> bool:
        cited = (_plain(passage.text) for passage in self._case.notes.cited)
        texts = chain(cited, [_files(self._shift.workspace, "articles/", "policies/")])
        return any(_holds(text, value) for text in texts)

    def _looks_up(self, value: str) -> bool:
        if self._is_published(value):
            return False
        self._lookups += 1
        return self._lookups <= MOST_LOOKED_UP


@lru_cache(maxsize=32)
def _files(workspace: Workspace, *folders: str) -> str:
    return _plain(" ".join(text for name, text in workspace.files.items() if name.startswith(folders)))


def _plain(text: str) -> str:
    return " ".join(text.replace("\\n", " ").replace(",", " ").casefold().split())


def _holds(plain: str, value: str) -> bool:
    value = _plain(value)
    return value in plain and bool(re.search(rf"(?<!\w){re.escape(value)}(?!\w)", plain))


def _street(address: str) -> str:
    """Enough to tell it from others, however its end is abbreviated."""
    # A street of one word is found with the word before it: "an Holunderweg 44".
    address = re.sub(r"^[a-z]+ (?=[A-ZÄÖÜ]\S+ \d)", "", address)
    words = _plain(address).split()
    return " ".join(words[:2] if words[0][0].isdecimal() else _plain(address.partition(",")[0]).split())


def _shape(order_id: str) -> str:
    return re.sub(r"\d+", "0", order_id).casefold()
