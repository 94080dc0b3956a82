"""The case page's forms. `handoff.desk` does the work, and says why when it cannot."""

import re
from uuid import UUID

from django.urls import reverse

from casework.console.access import CASE_WORKER, Done, Request, Rule, action
from casework.contracts.errors import CaseworkError
from casework.contracts.messages import MAX_CHARACTERS
from casework.contracts.money import Money
from casework.handoff import desk, feedback, teamwork

# 40,50 and 1.040,50; then 1,040.50. With three digits after its only mark, an amount could be either.
_COMMA_LAST = re.compile(r"[A-Za-z]{3} *(\d{1,3}(?:[. ]\d{3})+|\d+),(\d\d?)")
_POINT_LAST = re.compile(r"[A-Za-z]{3} *\d{1,3}(,\d{3})+\.\d\d?")

RATER = Rule("a role that works on or reviews cases", lambda a: a.works_cases or "reviewer" in a.roles)


def field(request: Request, name: str) -> str:
    text = request.POST.get(name, "").replace("\0", "").replace("\r\n", "\n").strip()
    if len(text) > MAX_CHARACTERS:
        raise CaseworkError(f"That is too long: the most is {MAX_CHARACTERS:,} characters.")
    return text


def confirmed(request: Request) -> list[str]:
    return request.POST.getlist("confirmed")


def money(text: str) -> Money:
    if len(text) > 18:
        raise CaseworkError("That is too long to be an amount.")
    try:
        if written := _COMMA_LAST.fullmatch(text):
            return Money.parse(text[: written.start(1)] + re.sub(r"\D", "", written[1]) + f".{written[2]}")
        amount = Money.parse(text.replace(",", "") if _POINT_LAST.fullmatch(text) else text)
    except ValueError as error:
        raise CaseworkError(f"{error}.") from None
    if re.search(r"\.\d{3}$", text) and amount.major.as_tuple().exponent != -3:
        raise CaseworkError(f"{text} can be read in two ways. Leave out the mark between thousands.")
    return amount


def show(case_id: UUID) -> str:
    return reverse("console:case", args=[case_id])


@action(CASE_WORKER)
def approve(request: Request, approval_id: UUID) -> Done:
    desk.approve(approval_id, actor=request.actor)
    return Done("Approved. The facts are checked again before it runs.")


@action(CASE_WORKER)
def reject(request: Request, approval_id: UUID) -> Done:
    desk.reject(approval_id, field(request, "reason"), actor=request.actor)
    return Done("Rejected. Tell the customer why.")


@action(CASE_WORKER)
def change_amount(request: Request, approval_id: UUID) -> Done:
    amount = money(f"{field(request, 'currency')} {field(request, 'amount')}")
    desk.change_amount(approval_id, amount, actor=request.actor)
    return Done(f"Proposed {amount} instead. The rules judge it afresh, and the case is yours.")


@action(CASE_WORKER)
def take_over(request: Request, case_id: UUID) -> Done:
    desk.take_over(case_id, actor=request.actor)
    return Done("The case is yours. Casework says nothing until you hand it back.")


@action(CASE_WORKER)
def hand_back(request: Request, case_id: UUID) -> Done:
    again = {"yes": True, "no": False}.get(field(request, "again"))
    outcome = desk.hand_back(case_id, again=again, actor=request.actor)
    return Done(f"Handed back to Casework. {outcome}", show(case_id) if field(request, "back") else "")


@action(CASE_WORKER)
def resolve(request: Request, case_id: UUID) -> Done:
    desk.resolve(case_id, field(request, "summary"), confirmed=confirmed(request), actor=request.actor)
    return Done("Resolved.")


@action(CASE_WORKER)
def reply(request: Request, case_id: UUID) -> Done:
    desk.reply(case_id, field(request, "text"), confirmed=confirmed(request), actor=request.actor)
    return Done()


@action(CASE_WORKER)
def settle(request: Request, operation_id: UUID) -> Done:
    finding = field(request, "finding")
    if finding not in ("happened", "not_sent"):
        raise CaseworkError("Say whether it happened or was not sent.")
    desk.settle(
        operation_id,
        happened=finding == "happened",
        reference=field(request, "reference"),
        evidence=field(request, "evidence"),
        actor=request.actor,
    )
    return Done("Recorded. Casework keeps checking with the provider.")


@action(CASE_WORKER)
def report_wrong(request: Request, operation_id: UUID) -> Done:
    case = desk.correct(
        operation_id, field(request, "what"), confirmed=confirmed(request), actor=request.actor
    )
    if case.family == "remediation":
        return Done(f"It cannot be undone, so {case.reference} is open for putting it right.", show(case.id))
    return Done("A correction is proposed.", show(case.id))


@action(CASE_WORKER)
def note(request: Request, case_id: UUID) -> Done:
    teamwork.add_note(case_id, field(request, "text"), actor=request.actor)
    return Done()


@action(CASE_WORKER)
def assign(request: Request, case_id: UUID) -> Done:
    if (staff := field(request, "staff")[:18]).isdecimal():
        teamwork.assign(case_id, int(staff), actor=request.actor)
        return Done("Assigned.")
    teamwork.unassign(case_id, actor=request.actor)
    return Done("Nobody has this case now.")


@action(CASE_WORKER)
def link(request: Request, case_id: UUID) -> Done:
    other = teamwork.link(case_id, field(request, "reference"), actor=request.actor)
    return Done(f"Linked to {other.reference}.")


@action(CASE_WORKER)
def unlink(request: Request, case_id: UUID) -> Done:
    other = teamwork.unlink(case_id, field(request, "reference"), actor=request.actor)
    return Done(f"No longer linked to {other.reference}.")


@action(CASE_WORKER)
def merge(request: Request, case_id: UUID) -> Done:
    kept = teamwork.merge(case_id, field(request, "reference"), actor=request.actor)
    return Done(f"Merged into {kept.reference}.", show(kept.id))


@action(RATER)
def rate(request: Request, handoff_id: int) -> Done:
    feedback.give(
        handoff_id, field(request, "question"), field(request, "answer") == "yes", actor=request.actor
    )
    return Done()
