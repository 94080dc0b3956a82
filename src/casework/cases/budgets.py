from datetime import timedelta

from casework.audit import log
from casework.cases.models import Case, Contact, ModelCall
from casework.contracts import clock
from casework.tenants.actors import Actor
from casework.workspace.config import Budgets

_LOGGED = ("purpose", "prompt", "model", "outcome", "prompt_tokens", "reply_tokens", "cost_usd", "ms")


def exhausted(case: Case, budgets: Budgets) -> str:
    """The name of a budget that the case has overspent, if any.

    The language model's budgets are not here: running out of those only ends the use of the model.
    """
    return next(
        (name for name in ("turns", "tool_calls") if getattr(case, name) > getattr(budgets, name)), ""
    )


def model_limit(contact: Contact, case: Case | None, budgets: Budgets, tokens: int) -> str:
    """The name of a budget that one more call, of up to this many tokens, would overspend."""
    calls = ModelCall.of(contact.tenant_id)
    today = calls.filter(at__gt=clock.now() - timedelta(days=1))
    unfiled = list(calls.filter(contact=contact, case=None))
    spent = case or Case()
    wanted = {
        "model_calls": spent.model_calls + len(unfiled) + 1,
        "tokens": spent.tokens + sum(call.tokens for call in unfiled) + tokens,
        "cost_usd": spent.cost_usd + sum(call.cost_usd for call in unfiled),
        "customer_day_model_calls": today.filter(contact=contact).count() + 1,
        "tenant_day_model_calls": today.count() + 1,
    }
    if not contact.customer_id:
        # A visitor can start any number of conversations, so all visitors share one budget.
        wanted["anonymous_day_model_calls"] = today.filter(anonymous=True).count() + 1
    return next((name for name, amount in wanted.items() if amount > getattr(budgets, name)), "")


def charge(case: Case, *, actor: Actor) -> None:
    """Log and count on this case the model calls that led up to it, those of a turn that crashed too."""
    calls = list(ModelCall.of(case.tenant_id).filter(contact=case.contact_id, case=None).order_by("id"))
    for call in calls:
        case.model_calls += 1
        case.tokens += call.tokens
        case.cost_usd += call.cost_usd
        call.case = case
        call.save(update_fields=["case"])
        log.record(
            case.id,
            "model.called",
            actor=actor,
            at=call.at,
            **{name: getattr(call, name) for name in _LOGGED},
        )
    if calls:
        case.save(update_fields=["model_calls", "tokens", "cost_usd"])
