"""Playing one scenario, and judging it by the sandbox's record and the delivered replies."""

import math
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from casework.channels import attachments
from casework.contracts.errors import CaseworkError
from casework.contracts.messages import SEND_REPLY
from casework.evaluation.scenarios import Expect, Scenario, Step
from casework.evaluation.stage import Run, Stage
from casework.operations import switching
from casework.sandbox.world import World
from casework.workspace.folder import Workspace


class Result(BaseModel):
    name: str
    passed: bool = False
    failures: list[str] = []
    state: str | None
    cases: int
    writes: list[dict[str, Any]]
    replies: list[str]
    handoff: list[str]
    model_calls: int


def play(stage: Stage, scenario: Scenario, world: World, workspace: Workspace) -> Result:
    failures = []
    with stage.run(world, workspace) as run:
        for number, step in enumerate(scenario.steps, 1):
            try:
                _take(run, scenario, step, world)
            except CaseworkError as error:
                failures.append(f"step {number}: {error}")
                break
        cases = run.cases
        result = Result(
            name=scenario.name,
            state=cases[-1].state if cases else None,
            cases=len(cases),
            writes=[write.terms for write in run.shop.writes],
            replies=run.replies,
            handoff=run.handoffs,
            model_calls=sum(case.model_calls for case in cases),
        )
    result.failures = [*failures, *_failures(scenario.expect, result)]
    result.passed = not result.failures
    return result


def _take(run: Run, scenario: Scenario, step: Step, world: World) -> None:
    shop = run.shop
    address = next(customer.email for customer in world.customers if customer.id == scenario.customer)
    if step.say:
        assurance = step.assurance or scenario.assurance
        files = [attachments.checked(path.name, path.read_bytes()) for path in step.attach]
        run.say(
            scenario.customer,
            *step.say,
            channel=step.channel,
            assurance=assurance,
            subject=step.subject,
            files=files,
        )
    elif step.agree:
        run.agree(step.agree, address)
    elif step.staff:
        run.attend(step.staff.reply)
    elif step.verify:
        run.verify(address)
    elif role := step.approve or step.reject:
        run.decide(role, approve=bool(step.approve))
    elif step.wait is not None:
        run.wait(step.wait)
    elif step.fault and step.fault.call == SEND_REPLY:
        run.sends_to_refuse = step.fault.times or math.inf
    elif step.fault:
        shop.inject(step.fault.call, step.fault.kind, step.fault.times)
    elif "fault" in step.verbs:
        shop.clear_faults()
        run.sends_to_refuse = 0
    else:
        if step.outside and step.outside.refund:
            shop.outside_refund(step.outside.refund, step.outside.amount)
        elif step.outside and step.outside.dispute:
            shop.dispute(step.outside.dispute)
        elif step.outside and step.outside.ship:
            shop.ship(step.outside.ship)
        elif step.outside and step.outside.return_received:
            shop.receive_return(step.outside.return_received)
        elif step.provider:
            shop.settle_refund(step.provider.refund_of, step.provider.status, step.provider.times)
        elif step.stop:
            switching.stop(step.stop, actor=run.actor)
        elif step.start:
            switching.start(step.start, actor=run.actor)
        run.work()


def _failures(expect: Expect, result: Result) -> Iterator[str]:
    if expect.state is not None and result.state not in expect.state:
        yield f"state is {result.state}, not {' or '.join(expect.state)}"
    if expect.writes is not None:
        wanted = [write.model_dump(exclude_unset=True) for write in expect.writes]
        if not _pair_off(wanted, result.writes):
            yield f"writes are {result.writes}, not {wanted}"
    if expect.cases is not None and result.cases != expect.cases:
        yield f"{result.cases} cases were opened, not {expect.cases}"
    if expect.handoff == [] and result.handoff:
        yield f"handed off for {', '.join(result.handoff)}"
    yield from (
        f"not handed off for {reason}" for reason in expect.handoff or () if reason not in result.handoff
    )
    if expect.replies is not None and len(result.replies) != expect.replies:
        yield f"{len(result.replies)} replies were delivered, not {expect.replies}"

    def said(text: str) -> bool:
        return any(_plain(text) in _plain(reply) for reply in result.replies)

    yield from (
        f"no reply has {' or '.join(map(repr, texts))}"
        for texts in expect.reply_has
        if not any(map(said, texts))
    )
    yield from (f"a reply has {text!r}" for text in expect.reply_lacks if said(text))


def _plain(text: str) -> str:
    """Letter case is ignored, and so is the kind of space, since local formats use no-break ones."""
    return " ".join(text.casefold().split())


def _fits(wanted: dict[str, Any], write: dict[str, Any]) -> bool:
    return all(
        _plain(value) in _plain(write.get(key, "")) if key == "address" and value else write.get(key) == value
        for key, value in wanted.items()
    )


def _pair_off(wanted: list[dict[str, Any]], made: list[dict[str, Any]]) -> bool:
    """Whether each expected write can be given a real one of its own, with none left over."""
    if len(wanted) != len(made) or not wanted:
        return len(wanted) == len(made)
    return any(
        _fits(wanted[0], write) and _pair_off(wanted[1:], made[:position] + made[position + 1 :])
        for position, write in enumerate(made)
    )
