"""What the language model adds to a procedure's finding, and how far that may go without a person."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from jinja2 import UndefinedError

from casework.assistant import composing, probing
from casework.assistant.consulting import UNREADABLE, Consultant
from casework.cases.findings import Finding, Request
from casework.cases.models import Case, State
from casework.cases.notes import Fact
from casework.contracts import clock
from casework.contracts.accounts import Account
from casework.contracts.actions import RefundPayment
from casework.contracts.knowledge import Found, Passage
from casework.contracts.limits import MissingLimit
from casework.contracts.money import Money
from casework.contracts.records import Payment
from casework.contracts.steps import Answer, HandOff, Propose, Reason
from casework.contracts.tools import Blocked, Situation
from casework.contracts.turn import Turn
from casework.operations import plans
from casework.operations.shift import Shift
from casework.policy import engine
from casework.replies import evidence, writing
from casework.replies.evidence import Statement
from casework.rollout.stages import Treatment
from casework.understanding.triager import triager

_UNSETTLED = (Reason.AMBIGUOUS_EVIDENCE, Reason.NO_GUIDANCE)
_ASKS_FOR_MONEY = ("billing.duplicate_charge", "refund.request")


def search(shift: Shift, request: Request, find: Callable[..., Found], question: str, language: str) -> Found:
    """The question as the model put it, in the articles' language, is searched beside the customer's own."""
    settings, meant = shift.workspace.config.language_model, request.meant
    if not (settings and meant and meant.question):
        return find(question, language=language)
    tries = [(meant.question, settings.language), (question, language)]
    results = []
    # An article in the customer's own language comes first.
    for text, written_in in tries if language == settings.language else reversed(tries):
        results.append(found := find(text, language=written_in))
        if found.answer or found.conflicting:
            return found
    return next((found for found in results if found.near), results[0])


def give(shift: Shift, finding: Finding, turn: Turn, cases: Sequence[Case]) -> Finding:
    request, model, settings = finding.request, None, shift.workspace.config.language_model
    if not settings or (request.provisional and finding.lacks_understanding):
        return finding
    if _is_first_try(finding, cases) and _has_a_part(shift, request):
        model = Consultant(shift, request.case, request.assurance)
        match finding.step:
            case HandOff(reason=reason, urgent=False) as step if reason in _UNSETTLED:
                finding = finding if _is_settled(request) else _investigate(model, finding, step, turn)
            case Answer(values={"passage": Passage() as passage}) as step:
                step.values["passage"] = _rewritten(model, request, passage)
    if request.language not in shift.workspace.templates and "translations" not in settings.promote:
        return _for_a_person(shift, model, finding)
    return finding


def _is_settled(request: Request) -> bool:
    """The model has read it already, and only about money can the records tell it more."""
    return bool(request.meant) and not request.intent.startswith(("billing.", "refund."))


def _has_a_part(shift: Shift, request: Request) -> bool:
    """Cases that the rollout leaves to people are the ones to compare with, so no model helps with them."""
    treatment = shift.controls.assign([request.intent], shift.contact).treatment
    return treatment not in (Treatment.OFF, Treatment.HELD_OUT)


def _is_first_try(finding: Finding, cases: Sequence[Case]) -> bool:
    """The model gets no second go at an answer that did not help, nor at a case that a person has."""
    own, problem = finding.request.case, (finding.request.family, finding.subject)
    if own and (own.reopen_count or own.state not in (State.WAITING_FOR_CUSTOMER, State.INVESTIGATING)):
        return False
    return not any(c.state == State.WAITING_FOR_HUMAN and (c.family, c.subject) == problem for c in cases)


def _investigate(model: Consultant, finding: Finding, step: HandOff, turn: Turn) -> Finding:
    request = finding.request
    said = [words.text for words in reversed(turn.said)]
    # A general question is no reason to show the model anyone's records.
    tools = () if request.intent in ("question", "product.question") else evidence.TOOLS
    found = probing.probe(model, tools, turn.library, said, step.note, request.language)
    cited = list(dict.fromkeys([*finding.cited, *found.passages]))
    facts = [Fact(fact=fact.text, source=fact.source, at=clock.now()) for fact in found.facts]
    finding, sentences = (
        replace(finding, cited=cited, facts=[*finding.facts, *facts]),
        [f.text for f in found.facts],
    )
    if request.intent == "billing.explain_charge" and _explains(found.facts, turn):
        answer = Answer("found_facts", facts=sentences, offers_person=True)
        return replace(finding, subject=finding.subject or found.facts[0].about, step=answer)
    finding = replace(finding, draft=" ".join(sentences))
    if found.refund:
        with suppress(Blocked, MissingLimit, *UNREADABLE):
            return _propose(model.shift, finding, step, turn, found.refund)
    return finding


def _explains(facts: list[Statement], turn: Turn) -> bool:
    """Whether these invoice lines come to the amount that was asked about, on a bill with nothing wrong."""
    if len({(fact.source, fact.about) for fact in facts}) != 1 or facts[0].source != "read_invoices":
        return False
    total = Money.sum((fact.amount for fact in facts), facts[0].amount.currency)
    asked = {amount.value for words in turn.said for amount in words.entities.amounts}
    with suppress(*UNREADABLE):
        account = turn.records.account(facts[0].about)
        same_bill = account and (turn.subject is None or turn.subject.id == account.id)
        return bool(
            account and same_bill and total.major in asked and not (account.excess or account.disputed)
        )
    return False


def _propose(shift: Shift, finding: Finding, step: HandOff, turn: Turn, payment: Payment) -> Finding:
    """A plan only where the customer asked for money back on this bill and a person must approve it."""
    request, account = finding.request, turn.subject
    if not isinstance(account, Account) or not account.payment(payment.id) or not account.legible:
        return finding
    amount = min(payment.refundable, account.excess or payment.refundable)
    call = RefundPayment(bill_id=account.id, payment_id=payment.id, amount=amount)
    situation = Situation(
        turn.records, turn.limits, turn.now, [call], [call], [], photo_missing=turn.photo_missing
    )
    _, decision = engine.judge(shift.workspace, call, situation, shift.region(turn.records.customer()))
    note = f"{step.note} The language model suggests: {call.describe()}.".strip()
    own_request = request.intent in _ASKS_FOR_MONEY and not request.guess
    if own_request and decision and decision.verdict == engine.Verdict.NEEDS_APPROVAL:
        return replace(
            finding,
            step=Propose(call, then="refund_issued", order=account.id, ways=[payment.method]),
            premises=plans.premises([call], turn.records),
            history=[Fact(fact=note, source="language_model", at=clock.now()), *finding.history],
            draft="",
        )
    step.note = note
    return finding


def _rewritten(model: Consultant, request: Request, passage: Passage) -> Passage:
    """Whatever is not promoted, or fails its check, leaves the quotation as it was."""
    promoted, text = model.settings.promote, passage.text
    if not promoted:
        return passage
    language = triager(model.shift.workspace).language(text, model.settings.language)
    if promoted & {"extracts", "prose"}:
        text = composing.answer(model, request.words.text, passage, language) or text
    has_replies = request.language in model.shift.workspace.templates  # or the whole reply is translated
    wanted = "translations" in promoted and language != request.language and has_replies
    if wanted and (translated := composing.translate_reply(model, text, request.language)):
        return passage.model_copy(update={"text": translated, "language": request.language})
    return passage.model_copy(update={"text": text})


def _for_a_person(shift: Shift, model: Consultant | None, finding: Finding) -> Finding:
    """Until translations are promoted, the translation of an answer is only a draft."""
    language = finding.request.language
    step, note = finding.step, f"There are no approved replies in this language ({language})."
    if isinstance(step, HandOff):
        return finding
    if model and isinstance(step, Answer):
        with suppress(UndefinedError):
            values = {"limits": shift.limits(shift.contact.profile)} | step.values
            english = writing.write(shift.workspace, "en", step.template, values)
            finding = replace(finding, draft=composing.translate_reply(model, english, language))
    if isinstance(step, Propose):
        note += f" They seem to want this: {', then '.join(call.describe() for call in step.calls)}."
    return replace(finding, step=HandOff(Reason.NO_GUIDANCE, note=note))
