"""Finding cases by their reference, their order, their customer, or a payment or refund."""

import re
from uuid import UUID

from django.db.models import Func, Q, QuerySet, Value
from django.db.models.functions import Lower

from casework.cases.models import SUBJECT_NUMBER, Case, Contact, name_digests, subject_number
from casework.cases.states import MERGED
from casework.tenants import keys

MOST = 500
MOST_READ = 1_000
_AN_ID = re.compile(r"(?=.*[\d_])[\w/:-]{5,}")
_RUN_TOGETHER = Lower(Func("subject", Value("[-_#]"), Value(""), Value("g"), function="regexp_replace"))


def matching(tenant_id: UUID, text: str) -> list[UUID]:
    """Names are sealed, so only whole words of a name, or a whole address, can match."""
    text = text.replace("\0", "").strip()[:200]
    number = subject_number(text)
    cases, contacts = Case.of(tenant_id), Contact.of(tenant_id)
    people = list(contacts.filter(customer_id=text).exclude(customer_id="").values_list("id", flat=True))
    if words := name_digests(tenant_id, text):
        people += contacts.filter(names__contains=words).values_list("id", flat=True)[:MOST]
    hyphened = re.sub(r"^CASE\s*(?=\d)|\s+", lambda gap: f"{gap[0].strip()}-", text.upper())
    found: list[QuerySet[Case]] = [
        cases.filter(reference__in=[text, text.upper(), f"CASE-{text}", hyphened]),
        cases.filter(contact__in=people),
    ]
    if text:
        payouts = Q(operations__tenant=tenant_id, operations__amount__isnull=False)
        found += [
            cases.filter(payouts, operations__target=text),
            cases.filter(payouts, operations__reference=text),
        ]
    if number and not text.upper().startswith(("CASE-", "CASE ")):
        # In ord2001 the number may begin anywhere. Naming each ending lets the index find it.
        endings = [number[start:] for start in range(len(number))]
        numbered = cases.alias(number=SUBJECT_NUMBER, whole=_RUN_TOGETHER).filter(number__in=endings)
        found.append(numbered.filter(Q(number=number) | Q(whole=number)))
    rows = [row for some in found for row in some.values_list("id", "family", "related")[:MOST]]
    if not rows and _AN_ID.fullmatch(text):
        return _with_fact(cases, text)
    return [id for id, _, _ in rows] + [kept for _, family, kept in rows if kept and family == MERGED]


def _with_fact(cases: QuerySet[Case], record_id: str) -> list[UUID]:
    """Any other payment is named only in a case's facts. Those are sealed, so only the latest are read."""
    latest, whole = cases.order_by("-changed_at")[:MOST_READ], re.compile(rf"\b{re.escape(record_id)}\b")
    keys.load(latest.values_list("key", flat=True))
    found = latest.values_list("id", "notes")
    return [id for id, notes in found if any(whole.search(fact.fact) for fact in notes.facts)]
