"""The scenario file format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, PositiveInt, field_validator, model_validator

from casework.contracts.assurance import Assurance
from casework.contracts.errors import BadFile, Problem
from casework.contracts.files import Location, Strict, Yaml, suggest
from casework.contracts.messages import SEND_REPLY
from casework.contracts.steps import Reason
from casework.sandbox.faults import CALLS, KINDS
from casework.sandbox.world import World
from casework.workspace import extensions
from casework.workspace.texts import read_text

T = TypeVar("T")

SYSTEMS = ("store", "stripe")
PAIRINGS = ("stripe", "store,stripe", "shopify", "shopify,stripe", "recharge,shopify")
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
LONGEST_WAIT_DAYS = 400
_BESIDE_SAY = {"channel", "assurance", "subject", "attach"}

OneOrMore = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
CaseState = Literal[
    "NEW",
    "TRIAGED",
    "INVESTIGATING",
    "WAITING_FOR_CUSTOMER",
    "WAITING_FOR_HUMAN",
    "ACTION_PENDING",
    "RESOLVED",
    "CLOSED",
]


def _duration(text: object) -> timedelta:
    found = re.fullmatch(r"(\d{1,8}(?:\.\d+)?) *([smhd])", str(text).strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a time; write it like 90s, 30m, 73h or 8d")
    duration = timedelta(**{_UNITS[found[2]]: float(found[1])})
    if duration.days > LONGEST_WAIT_DAYS:
        raise ValueError(f"a wait is at most {LONGEST_WAIT_DAYS} days")
    return duration


def _one_of(known: list[str]) -> BeforeValidator:
    def check(value: object) -> object:
        if value not in known:
            raise ValueError(
                f"{value!r} is unknown{suggest(str(value), known) or '; use ' + ', '.join(known)}"
            )
        return value

    return BeforeValidator(check)


class Fault(Strict):
    call: Annotated[str, _one_of([*CALLS, SEND_REPLY])]
    kind: Annotated[str, _one_of(list(KINDS))]
    times: Annotated[
        PositiveInt | None, BeforeValidator(lambda times: None if times == "always" else times)
    ] = 1


class Outside(Strict):
    refund: str | None = None
    amount: PositiveInt | None = None
    dispute: str | None = None
    ship: str | None = None
    return_received: str | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.model_fields_set - {"amount"}) != 1:
            raise ValueError("give one of refund, dispute, ship and return_received")
        return self


class Provider(Strict):
    refund_of: str
    status: Literal["succeeded", "failed"]
    times: int = Field(1, ge=0)


class StaffStep(Strict):
    reply: str | None = Field(pattern=r"\S")  # None hands the case back

    @model_validator(mode="before")
    @classmethod
    def _replies_or_hands_back(cls, value: object) -> object:
        if value == "hand_back":
            return {"reply": None}
        if not isinstance(value, dict) or value.get("reply") is None:
            raise ValueError("write hand_back, or {reply: TEXT}")
        return value


class Step(Strict):
    say: OneOrMore[str] | None = None
    channel: Literal["chat", "email"] = "chat"
    assurance: Assurance | None = None
    subject: str | None = None
    attach: OneOrMore[Path] = []  # written relative to the scenario file, and made whole by `load`
    agree: str | None = None
    staff: StaffStep | None = None
    verify: Literal[True] | None = None
    approve: str | None = None
    reject: str | None = None
    wait: Annotated[timedelta | None, BeforeValidator(_duration)] = None
    fault: Fault | None = None  # given as "none", it clears them all
    outside: Outside | None = None
    provider: Provider | None = None
    stop: str | None = None
    start: str | None = None

    @field_validator("fault", mode="before")
    @classmethod
    def _none_clears(cls, value: object) -> object:
        return None if str(value).lower() == "none" else value

    @property
    def verbs(self) -> set[str]:
        return self.model_fields_set - (_BESIDE_SAY if self.say else set())

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.verbs) != 1 or self.verbs & _BESIDE_SAY:
            raise ValueError(
                "a step does one thing, and only `say` takes `channel`, `assurance`, `subject` and `attach`"
            )
        if self.subject is not None and self.channel != "email":
            raise ValueError("only a mail has a subject, so add `channel: email`")
        (verb,) = self.verbs
        if verb != "fault" and not getattr(self, verb) and self.wait is None:
            raise ValueError(f"`{verb}` needs a value")
        texts = (self.say or [])[: -1 if self.attach else None]  # the files go with the last
        if not all(text.strip() for text in texts) or (self.agree or "").isspace():
            raise ValueError("a message cannot be empty")
        return self


class Write(Strict):
    tool: str | None = None
    target: str | None = None
    amount: int | None = None
    items: dict[str, int] | None = None
    option: str | None = None
    address: str | None = None
    plan: str | None = None
    months: int | None = None


class Expect(Strict):
    state: OneOrMore[CaseState] | None = None
    writes: list[Write] | None = None
    cases: int | None = None
    handoff: OneOrMore[Reason] | None = None
    reply_has: OneOrMore[Annotated[OneOrMore[str], Field(min_length=1)]] = []
    reply_lacks: OneOrMore[str] = []
    replies: int | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _has_a_value(cls, value: object) -> object:
        if value is None:
            raise ValueError("has no value, so it would check nothing; write [] for none")
        return value

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            raise ValueError("expect at least one thing")
        return self


class Scenario(Strict):
    name: str
    kind: str = ""
    language: str = ""
    traits: list[str] = []
    customer: str
    assurance: Assurance = Assurance.AUTHENTICATED
    steps: list[Step] = Field(min_length=1)
    expect: Expect


class _File(Strict):
    world: Any
    scenarios: list[Scenario] = Field(min_length=1)


@dataclass(frozen=True)
class Suite:
    world: World
    scenarios: list[Scenario]


def load_world(path: Path) -> World:
    return Yaml(read_text(path, str(path)), str(path)).read(World)


def load(path: Path) -> Suite:
    source = Yaml(read_text(path, str(path)), str(path))
    file = source.read(_File)
    if isinstance(file.world, str):
        world_path = path.parent / file.world
        if not world_path.is_file():
            raise BadFile([source.problem(["world"], f"there is no world file {world_path}")])
        world = load_world(world_path)
    else:
        world = source.read(World, "world")
    problems: list[Problem] = [
        source.problem(("scenarios", position, *location), cause)
        for position, scenario in enumerate(file.scenarios)
        for location, cause in _strangers(scenario, world)
    ]
    for position, scenario in enumerate(file.scenarios):
        for place, step in enumerate(scenario.steps):
            step.attach[:] = [path.parent / name for name in step.attach]
            at = ("scenarios", position, "steps", place, "attach")
            problems += [source.problem(at, f"there is no file {p}") for p in step.attach if not p.is_file()]
    if problems:
        raise BadFile(problems)
    return Suite(world, file.scenarios)


def _strangers(scenario: Scenario, world: World) -> Iterator[tuple[Location, str]]:
    """Whatever the scenario names that does not exist."""
    payments, orders = [p.id for p in world.payments], [o.id for o in world.orders]
    named: list[tuple[Location, str, str | None, list[str]]] = [
        (["customer"], "customer", scenario.customer, [c.id for c in world.customers])
    ]
    for position, step in enumerate(scenario.steps):
        at: Location = ["steps", position]
        if step.outside:
            named.append((at, "payment", step.outside.refund or step.outside.dispute, payments))
            named.append((at, "order", step.outside.ship or step.outside.return_received, orders))
        if step.provider:
            named.append((at, "payment", step.provider.refund_of, payments))
    tools = list(extensions.built_in().tools)
    for position, write in enumerate(scenario.expect.writes or ()):
        named.append((["expect", "writes", position], "tool", write.tool, tools))
    for location, kind, name, known in named:
        if name is not None and name not in known:
            yield location, f"there is no {kind} {name!r}{suggest(name, known)}"


def in_workspace(folder: Path) -> list[Path]:
    """The scenario files of a workspace's regression set. The others beside them are their worlds."""
    files = sorted(path for pattern in ("*.yaml", "*.yml") for path in (folder / "scenarios").glob(pattern))
    return [path for path in files if not path.stem.startswith("world")]
