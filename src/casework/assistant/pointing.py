"""The form in which the model answers, and the check on each value in it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from casework.assistant.scene import Scene
from casework.contracts.reading import Amount
from casework.contracts.records import Invoice, Order, Subscription
from casework.contracts.turn import Meant, Pick
from casework.llm.redaction import Redactor
from casework.understanding.entities import find_entities
from casework.understanding.slots.wording import Wording

MOST_MOVES = 8
_MOST_UNITS, _MOST_MONTHS, _LONGEST_VALUE = 999, 600, 200


def _compact(schema: dict[str, Any]) -> None:
    """The schema is sent with every call, and the prompt explains it."""
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
        part.pop("default", None)


class Form(BaseModel):
    model_config = ConfigDict(json_schema_extra=_compact)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """Models write what they have to leave out as null or as an empty string."""
        return {k: v for k, v in given.items() if v not in (None, "")} if isinstance(given, dict) else given


class Item(Form):
    item: int
    quantity: int | None = None
    total: int | None = None
    option: str = ""


class Said(Form):
    do: str
    request: int = 0
    words: str = ""
    record: int = 0
    number: str = ""
    items: list[Item] = []
    part: Literal["all", "half", "shipping"] | None = None
    wants: Literal["replacement", "refund", "credit", "retry", "price", "options", "description"] | None = (
        None
    )
    product: str = ""
    option: str = ""
    plan: int = 0
    choice: int = 0
    months: int = 0
    address: str = ""
    amount: str = ""
    code: str = ""
    name: str = ""
    question: str = ""


class Moves(Form):
    language: str = ""
    # Without a limit, a small model repeats itself until the call times out.
    moves: list[Said] = Field(max_length=MOST_MOVES)


@dataclass
class Checker:
    """A number must be one that was shown, and a quote the customer's own words. Anything else is dropped."""

    scene: Scene
    redactor: Redactor
    wording: Wording

    def quoted(self, span: str, *, now: bool = False) -> str:
        """As the customer wrote it: in these messages, or unless it must be `now`, in an earlier one."""
        words = self.redactor.restore(span).split()
        pattern = r"(?<!\w)(?<!\d[.,])" + r"\s+".join(map(re.escape, words)) + r"(?!\w|[.,]\d)"
        texts = self.scene.said[: 1 if now else None] if words else []
        return next((found[0] for text in texts if (found := re.search(pattern, text, re.IGNORECASE))), "")

    def meant(self, said: Said) -> Meant:
        scene, record = self.scene, self.scene.records.get(said.record)
        bill, subscription = record.id if record else "", ""
        if isinstance(record, Subscription):
            latest = (invoice.id for invoice in scene.invoices if invoice.subscription_id == record.id)
            bill, subscription = next(latest, ""), record.id
        elif isinstance(record, Invoice):
            subscription = record.subscription_id or ""
        picks = self._picks(said, record) if isinstance(record, Order) else ()
        lost = (said.items and not picks) or (said.record and not record)
        product, plan = self._free(said.product), scene.plans.get(said.plan)
        plan = plan or next((offered for offered in scene.plans.values() if offered.name == product), None)
        amount = self._amount(said.amount)
        return Meant.model_validate(
            {
                "blind": scene.blind,
                "bill": bill,
                "subscription": subscription,
                "number": "" if record else self._value(said.number),
                "items": picks,
                "part": "" if lost else said.part or ("some" if said.amount and not amount else ""),
                "remedy": said.wants if said.wants in ("replacement", "refund", "credit") else "",
                "retry": said.wants == "retry",
                "product": product,
                "option": self._free(said.option),
                "aspect": said.wants if said.wants in ("price", "options") else "",
                "described": said.wants == "description"
                and any(p.name == product and p.description for p in scene.products),
                "plan": plan.id if plan else "",
                "months": said.months if 0 < said.months <= _MOST_MONTHS else 0,
                "address": self._address(said.address),
                "amount": amount,
                "code": self._value(said.code).upper(),
                "name": self._value(said.name),
                "question": self._free(said.question),
            }
        )

    def _value(self, span: str) -> str:
        return " ".join(self.quoted(span).split()) if len(span) <= _LONGEST_VALUE else ""

    def _free(self, text: str) -> str:
        """Words of the model's own, which are only ever searched for."""
        return " ".join(re.sub(r"[\x00-\x1f]", " ", self.redactor.restore(text)).split())[:_LONGEST_VALUE]

    def _picks(self, said: Said, order: Order) -> tuple[Pick, ...]:
        """None of them if one is not there, since the rest would not be what was asked for."""
        lines, picks = dict(enumerate(order.lines, 1)), {}
        for item in said.items:
            if not (line := lines.get(item.item)):
                return ()
            wanted = self._free(item.option or (said.option if len(said.items) == 1 else ""))
            variant = line.variant(wanted)
            option = variant.option if variant else "" if line.variants else self._value(wanted)
            picks[line.id] = Pick(
                line=line.id,
                quantity=item.quantity if 0 < (item.quantity or 0) <= _MOST_UNITS else None,
                total=item.total if 0 <= (item.total or 0) <= _MOST_UNITS else None,
                option="" if option == line.option else option,
            )
        return tuple(picks.values())

    def _address(self, span: str) -> str:
        """Its parts may stand apart, as when the postcode comes in a later sentence."""
        parts = [
            self._value(part) for part in re.split(r"[,\n]", self.redactor.restore(span)) if part.strip()
        ]
        return ", ".join(parts) if all(parts) else ""

    def _amount(self, span: str) -> Amount | None:
        text = self._value(span)
        text = text if re.search(r"\d", text) else self.wording.digits(text)
        if len(found := find_entities(text).amounts) == 1:
            return found[0] if found[0].value else None
        bare = re.fullmatch(r"\D*([1-9]\d{0,8})\D*", text)
        return Amount(value=Decimal(bare[1])) if bare else None
