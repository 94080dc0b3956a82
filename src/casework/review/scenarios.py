"""A reviewed case as a scenario file, which expects what the review found to be right."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

from django.db import transaction
from ruamel.yaml import YAML

from casework.audit import log
from casework.cases.leases import Lease
from casework.cases.models import Case, Message, State
from casework.contracts.assurance import Assurance
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.contracts.ports import Unavailable
from casework.contracts.reads import Stopped
from casework.insights.facts import Review
from casework.operations.models import Operation
from casework.operations.reads import UnknownCustomer
from casework.operations.shift import Shift
from casework.review import reviews, worlds
from casework.review.stand_ins import CUSTOMER, StandIns
from casework.review.stories import Story
from casework.rollout import proposals
from casework.tenants.actors import Actor
from casework.workspace.folder import Workspace

Entry = dict[str, Any]
Script = tuple[list[Entry], Entry]  # steps, and what to expect

_HEADING = (
    "# Made from a reviewed case. Names, addresses and ids are stand-ins: read the messages before you\n"
    "# commit this, because a detail with no telling shape may be left in them.\n"
)
_UNSURE = "# The review says that this case went wrong, but not what was right. Correct `expect`.\n"
_SETTLED = ["RESOLVED", "CLOSED"]
_PASSED_ON: Entry = {"state": "WAITING_FOR_HUMAN", "writes": []}
_SHADOW_STATES = {"question": "WAITING_FOR_CUSTOMER", "handoff": "WAITING_FOR_HUMAN"}
_SENT = (Operation.State.PENDING, Operation.State.SUCCEEDED)


def make(case: Case, *, actor: Actor) -> str:
    reviews.require_reviewer(actor)
    review = reviews.verdict(case)
    # A shadow that took a step-up as passed read the records of whoever the sender claimed to be.
    supposed = case.proposals.exclude(about__customer_id="").first()
    contact = supposed.about if supposed and not case.contact.customer_id else case.contact
    shift = Shift(Lease(contact, actor))
    stand_ins = StandIns(case, shift.workspace, contact)
    story = Story(case)
    with transaction.atomic():
        log.record(case.id, "records.viewed", actor=actor)
    try:
        records = shift.records(Assurance.AUTHENTICATED)
        world = worlds.world(case, contact, story.began, records, stand_ins)
    except UnknownCustomer:
        raise CaseworkError(
            "The store does not know this customer, so a scenario would have no records."
        ) from None
    except (Unavailable, Stopped):
        raise CaseworkError("This customer's records cannot be read at the moment.") from None

    if review.right_side or (story.only_proposed and reviews.is_right(review)):
        steps, expect = _proposed(case, review, shift.workspace)
    else:
        steps, expect = _handled(story, review, shift.workspace, stand_ins)
    guessed = expect.pop("guessed", False)
    said = [step for step in steps if "say" in step]
    if not said:
        raise CaseworkError(
            "A person had this case before Casework read a message, so there is nothing to replay."
        )
    texts = iter(stand_ins.texts(text for step in said for text in step["say"]))
    for step in said:
        replaced = [next(texts) for _ in step["say"]]
        step["say"] = replaced if len(replaced) > 1 else replaced[0]
    scenario = {
        "name": f"{review.capability}, as reviewed in {case.reference}",
        "customer": CUSTOMER,
        "steps": steps,
        "expect": expect,
    }
    file = StringIO()
    file.write(_HEADING + _UNSURE * guessed)
    yaml = YAML()
    yaml.width = 110
    yaml.dump({"scenarios": [scenario], "world": world.model_dump(mode="json", exclude_defaults=True)}, file)
    return file.getvalue()


def _handled(story: Story, review: Review, workspace: Workspace, stand_ins: StandIns) -> Script:
    case = story.case
    made = Operation.of(case.tenant_id).exclude(plan=None).order_by("created_at", "position")

    def writes(**which: object) -> list[Entry]:
        return [
            _write(o.tool, o.call.moves) | {"target": stand_ins.id(o.call.target)}
            for o in made.filter(**which)
        ]

    own, beside = writes(case=case, id__in=story.sent), writes(case__in=story.siblings, id__in=story.sent)
    by_people = writes(case=case, state__in=_SENT, plan__proposed_by__isnull=False)
    if reviews.is_right(review):
        expect: Entry = {"writes": own + beside}
        if not story.siblings:  # a scenario judges the state of the newest case alone
            expect["state"] = _SETTLED if story.state == State.RESOLVED else story.state
        if story.state == State.RESOLVED and not own:
            expect |= _answer(case, stand_ins)
        return story.steps, expect
    if review.should_escalate:
        return story.steps, _PASSED_ON | {"writes": beside}
    if by_people and not own:
        asked = [step for step in story.steps if step.keys().isdisjoint(("approve", "reject"))]
        confirmed = case.plans.filter(confirmed=True).exists()
        return [*asked, *_consent(by_people, workspace, confirmed)], {"writes": by_people + beside}
    passed_on = story.state == State.WAITING_FOR_HUMAN and not (own or story.only_proposed)
    return story.steps, _otherwise(passed_on=passed_on)


def _proposed(case: Case, review: Review, workspace: Workspace) -> Script:
    """The customer's later messages answered a person, so it ends at the proposal that came to something."""
    pairs = proposals.sides(case)
    if not pairs:
        raise CaseworkError("Casework proposed nothing in this case, so there is nothing to replay.")
    rights = [pair.person if review.right_side == "person" else pair.agent for pair in pairs]
    position = next(
        (n for n, side in enumerate(rights) if side and side.actions), 0 if review.right_side else -1
    )
    pair, side = pairs[position], rights[position]
    steps = Story(case, pair.at, signed_in=pair.agent.assumed_identity).steps
    if review.should_escalate:
        return steps, _PASSED_ON
    in_words_alone = review.right_side == "person" and not (side and side.actions) and not pair.agent.actions
    if side is None or review.right_side == "neither" or in_words_alone:
        return steps, _otherwise(passed_on=pair.agent.kind == "handoff")
    writes = [_write(action.tool, action.amount) for action in side.actions]
    if review.right_side == "person" or writes:
        # Without a yes and an approval, a wrong action would go unseen as well as a right one.
        either = [*writes, *({"tool": action.tool} for action in pair.agent.actions)]
        return [*steps, *_consent(either, workspace, confirmed=False)], {"writes": writes}
    return steps, {"writes": [], "state": _SHADOW_STATES.get(side.kind, _SETTLED)}


def _otherwise(*, passed_on: bool) -> Entry:
    """Where only the wrong ending is known, it expects another, and so fails until someone has looked."""
    return ({"state": _SETTLED} if passed_on else _PASSED_ON) | {"guessed": True}


def _write(tool: str, amount: Money | None) -> Entry:
    return {"tool": tool} | ({"amount": amount.amount} if amount and tool == "refund_payment" else {})


def _consent(writes: list[Entry], workspace: Workspace, confirmed: bool) -> Iterator[Entry]:
    """The yes and the approvals that these writes could wait for."""
    tools = workspace.catalogue.tools
    if not confirmed and any(
        tools[write["tool"]].contract.confirm for write in writes if write["tool"] in tools
    ):
        yield {"say": ["Yes"]}
    yield from ({"approve": role} for role in sorted(workspace.rules.approver_roles))


def _answer(case: Case, stand_ins: StandIns) -> Entry:
    """The longest line of the answer that says nothing of the customer."""
    reply = case.messages.filter(author=Message.Author.AGENT).order_by("id")
    lines = [line for message in reply for line in message.text.replace(". ", ".\n").splitlines()]
    plain = [
        line
        for line, same in zip(lines, stand_ins.texts(lines), strict=True)
        if line.strip() and line == same
    ]
    return {"reply_has": [max(plain, key=len)]} if plain and not case.model_calls else {}
