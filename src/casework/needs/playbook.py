"""A need that is declared, with no Python: its slots, and steps under conditions."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Annotated, Any, Literal, Self

from jinja2 import StrictUndefined, TemplateError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BeforeValidator, Field, ValidationError, model_validator

from casework.contracts.actions.sending_back import returnable
from casework.contracts.assurance import NeedsAssurance
from casework.contracts.clock import months_after
from casework.contracts.files import Location, Strict, suggest
from casework.contracts.needs import Need
from casework.contracts.ports import Unavailable
from casework.contracts.records import Order
from casework.contracts.slots import FITS, Unfilled
from casework.contracts.steps import Answer, HandOff, Propose, Reason, Step
from casework.contracts.tools import Tool
from casework.contracts.turn import Turn

Tools = Mapping[str, type[Tool]]
Fault = tuple[Location, str]

_JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_JINJA.filters["plus_months"] = months_after
# What an expression may use besides the slots. Each is read only by a step that names it.
_GIVEN: dict[str, Callable[[Turn], object]] = {
    "now": lambda turn: turn.now,
    "limits": lambda turn: turn.limits,
    "customer": lambda turn: turn.records.customer(),
    "orders": lambda turn: turn.records.orders(),
    "subscriptions": lambda turn: [s for s in turn.records.subscriptions() if s.status != "cancelled"],
    "unpaid": lambda turn: [i for i in turn.records.invoices() if i.due and i.subscription_id],
    "portal_link": lambda turn: turn.records.portal_link(),
    "found": lambda turn: turn.search(turn.slots.text()),
}
# The type of slot that each of these belongs to.
_OF = {"items": "order", "variant": "item", "amount": "bill", "plan": "subscription", "address": "order"}


def _english(value: object) -> object:
    return {"en": value} if isinstance(value, list) else value


class Slot(Strict):
    type: Literal[
        "order", "bill", "subscription", "product", "customer", "item", "items", "variant", "address",
        "amount", "plan", "period", "code", "remedy", "renewals", "retry", "text", "photo",
    ]  # fmt: skip
    of: str = ""
    prefer: Annotated[list[str], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)] = []
    ask: str = ""  # the reply that asks for a period, code or text
    optional: bool = False  # it is none, and nobody is asked, where it cannot be found or read

    def fill(self, turn: Turn, values: Mapping[str, Any]) -> object:
        match self.type:
            case "order" | "bill" | "subscription":
                return getattr(turn.slots, self.type)(*(partial(_prefers, fit) for fit in self.prefer))
            case "customer":
                turn.about(customer := turn.records.customer())
                return customer
            case "photo":
                return turn.photos()
            case _ if self.of and values[self.of] is None:
                return None
            case "items":
                order: Order = values[self.of]
                units = turn.slots.items(order, order.units)
                named = (line for line in order.lines if line.id in units)
                return [
                    line.model_dump() | {"line_id": line.id, "quantity": units[line.id]} for line in named
                ]
        arguments = [values[self.of]] if self.of else [self.ask] if self.ask else []
        return getattr(turn.slots, self.type)(*arguments)


def _prefers(expression: str, record: object) -> object:
    tests: dict[Any, Callable[[Order], object]] = {**FITS, "returnable": returnable}
    states = {name: isinstance(record, Order) and test(record) for name, test in tests.items()}
    return _compiled(expression)(it=record, **states)


class Line(Strict):
    """One step. The first whose condition holds is taken, but an answered `ask` leads on to the next."""

    when: str = "true"
    answer: str = ""
    offers_person: bool = False
    ask: str = ""
    choices: dict[str, str] = {}  # the reply that labels each value
    into: str = ""  # the name under which later steps see the answer
    propose: dict[str, str] = {}
    confirm: str = ""
    then: str = ""
    expires: str = "none"
    hand_off: Reason | None = None
    say: str = ""
    note: str = ""
    urgent: bool = False
    values: dict[str, str] = Field({}, alias="with")  # for its replies, besides the slots

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.answer, self.ask, self.propose, self.hand_off))) != 1:
            raise ValueError("a step has one of answer, ask, propose and hand_off")
        if self.ask and not self.into:
            raise ValueError("an `ask` needs `into`, a name for the answer")
        if self.propose and not (self.then and "tool" in self.propose):
            raise ValueError("a `propose` needs a `tool`, and `then`, the reply for when it is done")
        return self

    @property
    def arguments(self) -> dict[str, str]:
        return {name: source for name, source in self.propose.items() if name != "tool"}


class Playbook(Need):
    need: Annotated[str, Field(pattern=r"^[\w.-]{1,100}$")]
    describe: str = Field(min_length=1)
    examples: Annotated[dict[str, list[str]], BeforeValidator(_english)] = {}
    replies: dict[str, dict[str, str]] = {}  # by language, then name
    slots: dict[str, Slot] = {}
    steps: list[Line] = []

    def procedure(self, tools: Tools) -> Callable[[Turn], Step]:
        def run(turn: Turn) -> Step:
            try:
                return self._run(turn, tools)
            except (TemplateError, ValidationError, TypeError, ArithmeticError) as error:
                return HandOff(Reason.NO_GUIDANCE, note=f"The playbook for {self.need} failed: {error}")

        return run

    def _run(self, turn: Turn, tools: Tools) -> Step:
        slots: dict[str, Any] = dict.fromkeys(self.slots)
        for name, slot in self.slots.items():
            with suppress(*((Unfilled, NeedsAssurance, Unavailable) if slot.optional else ())):
                slots[name] = slot.fill(turn, slots)
        given = cache(lambda name: slots[name] if name in slots else _GIVEN[name](turn))

        def value(source: str) -> Any:
            return _compiled(source)({name: given(name) for name in _names(source)})

        for line in (line for line in self.steps if value(line.when)):
            values = slots | {name: value(source) for name, source in line.values.items()}
            if line.ask and line.choices:
                slots[line.into] = turn.slots.choice(line.ask, line.choices, **values)
            elif line.ask:
                slots[line.into] = turn.slots.text(line.ask, **values)
            elif line.answer:
                return Answer(line.answer, offers_person=line.offers_person, **values)
            elif line.hand_off:
                note = _JINJA.from_string(line.note or f"The customer wants this: {self.describe}.").render(
                    values
                )
                return HandOff(line.hand_off, note=note, say=line.say, urgent=line.urgent, **values)
            else:
                tool, arguments = (
                    tools[line.propose["tool"]],
                    {n: value(s) for n, s in line.arguments.items()},
                )
                ids = {
                    n: v.id
                    for n, v in arguments.items()
                    if hasattr(v, "id") and tool.model_fields[n].annotation is str
                }
                call = tool.model_validate(arguments | ids)
                return Propose(
                    call, then=line.then, confirm=line.confirm, expires_at=value(line.expires), **values
                )
        return HandOff(Reason.NO_GUIDANCE, note=f"No step of the playbook covers this: {self.describe}.")

    def faults(self, tools: Tools, replies: Collection[str]) -> Iterator[Fault]:
        def unknown(kind: str, name: str, known: Collection[str], *at: str | int) -> Iterator[Fault]:
            if name and name not in known:
                yield at, f"there is no {kind} {name!r}{suggest(name, list(known))}"

        def unreadable(template: str, known: Collection[str], *at: str | int) -> Iterator[Fault]:
            try:
                for name in sorted(meta.find_undeclared_variables(_JINJA.parse(template))):
                    yield from unknown("value", name, known, *at)
            except TemplateError as error:
                yield at, f"{at[-1]}: {error.message}"

        if not self.steps:
            yield ["need"], "it has no steps, so there is nothing to do"
        known: dict[str, str] = {}
        for name, slot in self.slots.items():
            owner = _OF.get(slot.type)
            if known.get(slot.of) != owner and (slot.of or slot.type != "address"):
                cause = (
                    f"`of` must name an earlier slot of type {owner}" if owner else "this type takes no `of`"
                )
                yield ["slots", name], cause
            if slot.ask and slot.type not in ("period", "code", "text"):
                yield ["slots", name, "ask"], "this type has a question of its own"
            yield from unknown("reply", slot.ask, replies, "slots", name, "ask")
            for fit in slot.prefer:
                yield from unreadable(
                    f"{{{{ {fit} }}}}", ["it", "returnable", *FITS], "slots", name, "prefer"
                )
            known[name] = slot.type
        for place, line in enumerate(self.steps):
            sources = {("when",): line.when, ("expires",): line.expires}
            for key, named in (("with", line.values), ("propose", line.arguments)):
                sources |= {(key, name): source for name, source in named.items()}  # type: ignore[misc]
            for where, source in sources.items():
                yield from unreadable(f"{{{{ {source} }}}}", [*known, *_GIVEN], "steps", place, *where)
            yield from unreadable(line.note, [*known, *line.values], "steps", place, "note")
            for key in ("answer", "ask", "confirm", "then", "say"):
                yield from unknown("reply", getattr(line, key), replies, "steps", place, key)
            for label in line.choices.values():
                yield from unknown("reply", label, replies, "steps", place, "choices")
            yield from unknown("tool", line.propose.get("tool", ""), tools, "steps", place, "propose")
            if tool := tools.get(line.propose.get("tool", "")):
                for name in line.arguments:
                    yield from unknown("argument", name, tool.model_fields, "steps", place, "propose", name)
                if lacking := [
                    n for n, f in tool.model_fields.items() if f.is_required() and n not in line.propose
                ]:
                    yield ["steps", place, "propose"], f"{tool.contract.name} also needs {', '.join(lacking)}"
                if tool.contract.confirm and not line.confirm:
                    yield (
                        ["steps", place],
                        f"{tool.contract.name} needs the customer's yes: name a `confirm` reply",
                    )
            known |= {line.into: "text"} if line.ask else {}


@cache
def _compiled(expression: str) -> Callable[..., Any]:
    return _JINJA.compile_expression(expression, undefined_to_none=False)


@cache
def _names(expression: str) -> set[str]:
    return meta.find_undeclared_variables(_JINJA.parse(f"{{{{ {expression} }}}}"))
