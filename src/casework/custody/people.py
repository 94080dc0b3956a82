"""Finding all that is one person's: their contact, and the anonymous ones that were theirs too."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import groupby
from uuid import UUID

from django.db.models import Q, QuerySet

from casework.cases.models import (
    SUBJECT_NUMBER,
    Case,
    Contact,
    Conversation,
    Message,
    folded,
    name_digests,
    subject_number,
)
from casework.channels.email.models import Thread, digest
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Unavailable
from casework.contracts.records import Customer
from casework.custody import mentions
from casework.custody.holdings import Selection
from casework.custody.mentions import Marks
from casework.identity import challenges, senders
from casework.identity.models import Challenge
from casework.rollout.models import Proposal
from casework.tenants.models import Key

LISTED = 20


class NothingHeld(CaseworkError):
    pass


@dataclass(frozen=True)
class Person:
    name: str
    contacts: frozenset[UUID]
    # Visitors and old tickets that name the person, with nothing to prove it. Their words may be anyone's.
    claimants: frozenset[UUID]
    # The cases of other customers in which the person comes up. Those are the others' own.
    elsewhere: tuple[str, ...] = ()

    @property
    def all_contacts(self) -> frozenset[UUID]:
        return self.contacts | self.claimants

    @cached_property
    def cases(self) -> list[Case]:
        return list(Case.objects.filter(contact__in=self.all_contacts).defer("notes").order_by("-changed_at"))

    @property
    def remainder(self) -> str:
        if not self.elsewhere:
            return ""
        return f"They also come up in other customers' cases, which stay: {_listed(self.elsewhere)}."


def _listed(names: Iterable[str]) -> str:
    ordered = sorted(names)
    return ", ".join(ordered[:LISTED]) + (f" and {len(ordered) - LISTED} more" if ordered[LISTED:] else "")


def find(tenant_id: UUID, who: str) -> Person:
    """By a customer's id, an email address, one of their cases or orders, or their whole name."""
    who = who.replace("\0", "").encode(errors="replace").decode().strip()[:320]
    try:
        person = _find(tenant_id, who)
    except Unavailable as error:
        raise CaseworkError(
            f"The store must say who has which address and order, and did not ({error}). Try again later."
        ) from None
    if person.all_contacts:
        return person
    if who and "@" not in who and (alike := _alike(tenant_id, who)):
        ids = _listed(contact.customer_id for contact in alike)
        raise CaseworkError(f"That is only part of a name. Give all of it, or the customer's id: {ids}.")
    if cases := person.elsewhere or ("@" not in who and mentions.cases_with(tenant_id, who)):
        raise NothingHeld(
            f"Nothing is filed under that, but it comes up in {_listed(cases)}. "
            "If one of these is the person's case, give its reference."
        )
    raise NothingHeld("Nothing is held under that customer id, email address, name, order or case.")


def _find(tenant_id: UUID, who: str) -> Person:
    # Old tickets may be filed under a name or an address, which must not stand in for the real customer.
    filed = list(Contact.of(tenant_id).filter(customer_id=who).exclude(customer_id=""))
    is_id = filed and (filed[0].profile or filed[0].conversations.exists() or senders.on_file(tenant_id, who))
    found = filed if is_id else _named(tenant_id, who)
    if len(found) > 1:
        ids = _listed(contact.customer_id for contact in found)
        raise CaseworkError(f"That fits several customers, so give one's id: {ids}.")
    own = [contact.proved_to_be or contact for contact in found]
    customer_id = next((contact.customer_id for contact in own), "")
    if not own and "@" in who:
        # Only the store knows a new address, or that of a customer whose record no case has read.
        customer_id = senders.customer_for(tenant_id, who)
        own = list(Contact.of(tenant_id).filter(customer_id=customer_id).exclude(customer_id=""))
    own = own or filed
    customer = senders.on_file(tenant_id, customer_id) if customer_id else None
    orders = senders.orders_of(tenant_id, customer_id) if customer else []
    marks = _marks(own, customer, [who.lower()] if "@" in who else [], orders)
    written_of = mentions.of(tenant_id, marks)
    person = _around(tenant_id, own, marks, written_of)
    claimants = set(person.claimants)
    for contact, filed_under, theirs, whole in _old_tickets(tenant_id, marks, written_of):
        if contact not in person.contacts and whole and not senders.on_file(tenant_id, filed_under):
            claimants.add(contact)
        written_of[contact] = theirs
    others = written_of.keys() - claimants - person.contacts
    elsewhere = tuple(sorted({case for contact in others for case in written_of[contact]}))
    return replace(person, claimants=frozenset(claimants), elsewhere=elsewhere)


def _named(tenant_id: UUID, who: str) -> list[Contact]:
    """Those whom the surest reading of `who` fits, where it is no customer's id."""
    if not who:
        return []
    contacts, cases = Contact.of(tenant_id).exclude(key=tenant_id), Case.of(tenant_id)
    customers, words = contacts.exclude(customer_id=""), folded(who).split()
    alike = _alike(tenant_id, who)
    if "@" in who:
        return [c for c in alike if c.profile and c.profile.email.lower() == who.lower()]
    referenced = cases.filter(reference__in=[who, who.upper()])
    if found := list(contacts.filter(id__in=referenced.values("contact"))):
        return found
    if found := [c for c in alike if c.profile and folded(c.profile.name).split() == words]:
        return found
    ordered = cases.alias(number=SUBJECT_NUMBER).filter(number=subject_number(who)).exclude(subject="")
    buyers = [
        contact
        for contact, subject in ordered.values_list("contact", "subject")
        if _bare(who) in map(_bare, mentions.as_typed([subject]))
    ]
    return list(customers.filter(id__in=buyers))


def _alike(tenant_id: UUID, words: str) -> QuerySet[Contact]:
    return (
        Contact.of(tenant_id).exclude(customer_id="").filter(names__contains=name_digests(tenant_id, words))
    )


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


def _marks(
    own: Collection[Contact],
    customer: Customer | None = None,
    addresses: Iterable[str] = (),
    orders: Iterable[str] = (),
) -> Marks:
    profiles = list(filter(None, (customer, *(contact.profile for contact in own))))
    mailed_from = Thread.objects.filter(conversation__contact__in=own).values_list("address", flat=True)
    subjects = Case.objects.filter(contact__in=own).values_list("subject", flat=True)
    return Marks(
        frozenset({*addresses, *mailed_from, *(profile.email.lower() for profile in profiles)} - {""}),
        frozenset({profile.name for profile in profiles} - {""}),
        frozenset({*orders, *subjects} - {""}),
    )


def since(tenant_id: UUID, contacts: Collection[UUID], moment: datetime) -> frozenset[UUID]:
    """What has become theirs since they were found, as far as that shows without the store."""
    customers = list(Contact.of(tenant_id).filter(id__in=contacts).exclude(customer_id=""))
    marks = _marks(customers)
    return _around(tenant_id, customers, marks, mentions.of(tenant_id, marks, moment)).all_contacts


def _around(tenant_id: UUID, own: Collection[Contact], marks: Marks, written_of: Collection[UUID]) -> Person:
    """These contacts, and anonymous ones that proved to be them, wrote from their address or named them."""
    anonymous = Contact.of(tenant_id).filter(customer_id="").exclude(key=tenant_id)
    mailed = Thread.of(tenant_id).filter(sender__in=[digest(tenant_id, one) for one in marks.addresses])
    theirs = anonymous.filter(
        Q(proved_to_be__in=own)
        | Q(key__in=list(Case.objects.filter(contact__in=own).values_list("key", flat=True)))
        | Q(id__in=list(mailed.values_list("conversation__contact", flat=True)))
    )
    asked = Challenge.of(tenant_id).filter(
        Q(address__in=[challenges.address_digest(address) for address in marks.addresses])
        | Q(customer_id__in=[contact.customer_id for contact in own if contact.customer_id])
    )
    shadowed = Proposal.objects.filter(about__in=own)
    gave_address = {
        *asked.values_list("case__contact", flat=True),
        *shadowed.values_list("case__contact", flat=True),
    }
    unproved = anonymous.filter(Q(id__in=gave_address) | Q(id__in=list(written_of), proved_to_be=None))
    contacts = frozenset({contact.id for contact in own} | set(theirs.values_list("id", flat=True)))
    name = next((contact.name for contact in own), min(marks.addresses, default=""))
    return Person(name, contacts, frozenset(unproved.values_list("id", flat=True)) - contacts)


def _old_tickets(
    tenant_id: UUID, marks: Marks, written_of: dict[UUID, set[str]]
) -> Iterator[tuple[UUID, str, set[str], bool]]:
    """Tickets may be filed under a name or number that is no customer's id.

    For each such that holds some of the person's: which those are, and whether they are all that it holds.
    "Guest" holds many people's.
    """
    names = {_bare(name) for name in (*marks.names, *marks.addresses)} - {""}
    orders = set(map(_bare, mentions.as_typed(marks.orders))) - {""}
    tickets = Case.of(tenant_id).filter(imported=True, contact__names=[]).exclude(key=tenant_id)
    rows = tickets.order_by("contact").values_list("contact", "contact__customer_id", "reference", "subject")
    for (contact, filed_under), filed in groupby(rows, key=lambda row: row[:2]):
        subjects = {reference: _bare(subject) for _, _, reference, subject in filed}
        theirs = {
            reference
            for reference in subjects
            if _bare(filed_under) in names or subjects[reference] in orders
        } | written_of.get(contact, set())
        if theirs:
            yield contact, filed_under, theirs, subjects.keys() <= theirs


def selection(contacts: Collection[UUID]) -> Selection:
    conversations = list(Conversation.objects.filter(contact__in=contacts).values_list("id", flat=True))
    cases = Case.objects.filter(contact__in=contacts)
    own_keys = Contact.objects.filter(id__in=contacts).values_list("key", "tenant")
    return {
        Contact: list(contacts),
        Conversation: conversations,
        Case: list(cases.values_list("id", flat=True)),
        Message: list(Message.objects.filter(conversation__in=conversations).values_list("id", flat=True)),
        Key: {key for key, tenant in own_keys.union(cases.values_list("key", "tenant")) if key != tenant},
    }
