"""What a procedure can decide. Keyword arguments are the values for the reply template."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from casework.contracts.money import Money
from casework.contracts.records import Record
from casework.contracts.tools import Tool

# A plan with this value leaves work for a person, who gets it as a note once the customer has said yes.
LEFT_TO_SETTLE = "left_to_settle"


class Reason(StrEnum):
    """Why a case went to a person."""

    CUSTOMER_REQUESTED_HUMAN = "customer_requested_human"
    APPROVAL_REQUIRED = "approval_required"
    REGULATED_ACTION = "regulated_action"
    AMBIGUOUS_EVIDENCE = "ambiguous_evidence"
    POLICY_CONFLICT = "policy_conflict"
    UNKNOWN_OUTCOME = "unknown_outcome"
    ACTION_FAILED = "action_failed"
    STATE_CHANGED = "state_changed_since_approval"
    NO_GUIDANCE = "no_guidance"
    REPEATED_FAILURE = "repeated_failure"
    DISTRESSED_CUSTOMER = "distressed_customer"
    SYSTEM_UNAVAILABLE = "system_unavailable"
    BUDGET_EXHAUSTED = "budget_exhausted"
    AUTOMATION_STOPPED = "automation_stopped"
    ROLLOUT_STAGE = "rollout_stage"
    REPLY_OWED = "reply_owed"
    OUTCOME_UNTOLD = "outcome_untold"


class Choice(Record):
    """One option of a question. It is labelled by `template`, from the fields below it."""

    value: str
    template: str = "choice"
    name: str = ""
    amount: Money | None = None
    at: datetime | None = None


class Answer:
    """Tell the customer, and resolve the case once the reply is delivered.

    Set `offers_person` when the text ends by offering a person, so that a plain "yes" takes the offer.
    """

    def __init__(self, template: str, *, offers_person: bool = False, **values: object) -> None:
        self.template, self.offers_person, self.values = template, offers_person, values


class Ask:
    """Ask the customer. The procedure then runs again, with the reply in `turn.answers[template]`.

    A request that `expires_at` some time gets one reminder and then a person, instead of closing in silence.
    """

    def __init__(
        self,
        template: str,
        *,
        choices: Sequence[Choice] = (),
        expires_at: datetime | None = None,
        **values: object,
    ) -> None:
        self.template, self.choices, self.expires_at, self.values = template, choices, expires_at, values


class Propose:
    """Make these calls in order, if validation allows them all, and `then` send that template.

    Where a tool needs the customer's yes, the `confirm` template reads the change back first.
    """

    def __init__(
        self, *calls: Tool, then: str, confirm: str = "", expires_at: datetime | None = None, **values: object
    ) -> None:
        if not confirm and any(call.needs_yes for call in calls):
            raise ValueError("these calls need the customer's yes, so name a `confirm` template")
        if len({call.subject for call in calls}) != 1:
            raise ValueError("a plan makes one or more calls about one subject")
        self.calls, self.then, self.confirm = calls, then, confirm
        self.expires_at, self.values = expires_at, values


class HandOff:
    """Give the case to a person. `say` tells the customer what was found, and `note` is for staff."""

    def __init__(
        self, reason: Reason, *, note: str = "", say: str = "", urgent: bool = False, **values: object
    ) -> None:
        self.reason, self.note, self.say, self.urgent, self.values = reason, note, say, urgent, values


Step = Answer | Ask | Propose | HandOff
