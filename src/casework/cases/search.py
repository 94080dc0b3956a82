"""Finding cases by their reference, their order, their customer, or a payment or refund."""

from uuid import UUID

from django.db.models import Q, QuerySet

from casework.cases.models import SUBJECT_NUMBER, Case, Contact, name_digests, subject_number
from casework.cases.states import MERGED

MOST = 500


def matching(tenant_id: UUID, text: str) -> list[UUID]:
    """Names are sealed, so only whole words of a name, or a whole address, can match."""
    text = text.replace("\0", "").strip()[:200]
    number = subject_number(text)
    cases, contacts = Case.of(tenant_id), Contact.of(tenant_id)
    people = list(contacts.filter(customer_id=text).exclude(customer_id="").values_list("id", flat=True))
    if words := name_digests(tenant_id, text):
        people += contacts.filter(names__contains=words).values_list("id", flat=True)[:MOST]
    found: list[QuerySet[Case]] = [
        cases.filter(reference__in=[text, text.upper(), f"CASE-{text}", "-".join(text.upper().split())]),
        cases.filter(contact__in=people),
    ]
    if text:
        payouts = Q(operations__tenant=tenant_id, operations__amount__isnull=False)
        found += [
            cases.filter(payouts, operations__target=text),
            cases.filter(payouts, operations__reference=text),
        ]
    if number and not text.upper().startswith(("CASE-", "CASE ")):
        found.append(cases.alias(number=SUBJECT_NUMBER).filter(number=number))
    rows = [row for some in found for row in some.values_list("id", "family", "related")[:MOST]]
    return [id for id, _, _ in rows] + [kept for _, family, kept in rows if kept and family == MERGED]
