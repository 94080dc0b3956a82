"""Every table that holds something of a customer, what an export shows of it, and what erasure leaves.

A test fails on any model that has a sealed field or leads to a contact, and is not named here.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import F, Model, Q, QuerySet

from casework.cases.models import Attachment, Case, Contact, Conversation, Message, ModelCall
from casework.channels.email.models import Mail, Original, Thread
from casework.channels.widget.models import Rating, Visitor
from casework.contracts.messages import SEND_REPLY
from casework.handoff.models import Handoff, Link, Note, Notice
from casework.identity.models import Challenge
from casework.knowledge.models import Guidance, GuidanceVersion, Unanswered
from casework.operations.models import Approval, Operation, Plan, Script, Webhook
from casework.review.models import Example
from casework.rollout.models import Proposal
from casework.tenants import keys
from casework.tenants.models import Key
from casework.tenants.sealed import Sealed

# The ids of some cases, messages, conversations, contacts and keys.
Selection = Mapping[type[Model], Collection[Any]]


@dataclass(frozen=True)
class Holding:
    model: type[Model]
    owner: type[Model]  # its rows go when this does
    path: str  # from the model to the owner
    exported: str = ""  # the fields that the customer is given
    # None deletes the row. Otherwise it stays with these values, and defaults in its other sealed fields.
    left: dict[str, Any] | None = None
    unexported: Q = field(default_factory=Q)

    def rows(self, selection: Selection) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{f"{self.path}__in": selection.get(self.owner, [])})


# In the order of erasure, so a row that is deleted comes after those that refer to it.
HOLDINGS = [
    Holding(Notice, Key, "key"),
    Holding(Challenge, Case, "case", "case__reference request created_at"),
    Holding(Proposal, Case, "case"),
    Holding(Proposal, Contact, "about", "case__reference treatment agent person created_at"),
    Holding(Unanswered, Case, "case", "case__reference text at"),
    Holding(Example, Case, "case", "case__reference intent text"),
    Holding(Note, Case, "case", "case__reference text at"),
    Holding(Rating, Case, "case", "case__reference solved score at", left={}),
    Holding(Handoff, Case, "case", "case__reference reason note raised_at closed_at", left={}),
    Holding(Approval, Case, "plan__case", "plan role state reason raised_at decided_at", left={}),
    Holding(
        Operation,
        Case,
        "case",
        "case__reference plan tool arguments amount currency state reference evidence sent_at",
        left={"arguments": {"text": ""}, "due_at": None, "reported": F("state")},
        unexported=Q(tool=SEND_REPLY),  # those are among the messages, or hold a code that signs someone in
    ),
    Holding(Plan, Case, "case", "id case__reference subject status evidence", left={"script": Script()}),
    Holding(Case, Case, "id", "reference state intent subject language notes opened_at closed_at", left={}),
    Holding(Attachment, Message, "message", "id message__public_id name media_type size scan"),
    Holding(Original, Message, "message", "message__public_id text"),
    Holding(Message, Message, "id", "public_id conversation author text translation at"),
    # Its fingerprint stays, or the same mail would be read from the mailbox again.
    Holding(
        Mail, Conversation, "thread__conversation", left={"thread": None, "message_id": "", "sent_as": ""}
    ),
    Holding(Thread, Conversation, "conversation", "conversation address subject"),
    Holding(Visitor, Conversation, "conversation"),
    Holding(Conversation, Contact, "contact", "id channel assurance language started_at dialogue", left={}),
    Holding(Webhook, Contact, "contact", "kind payment_id at"),
    Holding(ModelCall, Contact, "contact", "case__reference purpose model at", left={}),
    Holding(
        Contact,
        Contact,
        "id",
        "customer_id profile",
        left={"customer_id": "", "profile": None, "names": [], "proved_to_be": None},
    ),
]
# These lead to a case, and say nothing of its customer: guidance is stored without their details.
IMPERSONAL = {Link, Guidance, GuidanceVersion}


def empty(tenant_id: UUID, selection: Selection) -> None:
    """Ciphertext is removed too, so a process that still has the key in memory has nothing to open."""
    blank = keys.for_erased(tenant_id)
    for holding in HOLDINGS:
        if holding.left is None:
            holding.rows(selection).delete()
            continue
        values = dict(holding.left)
        for column in holding.model._meta.concrete_fields:
            if isinstance(column, Sealed):
                value = values.get(column.name) if column.name in values else column.get_default()
                values[column.name] = column.seal(blank, value)
            elif column.related_model is Key:
                values[column.name] = blank
        if values:
            holding.rows(selection).update(**values)
