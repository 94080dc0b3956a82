"""A tool is a declared contract for one kind of write. An instance is one call, with typed arguments."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from casework.contracts.assurance import Assurance
from casework.contracts.limits import Limits
from casework.contracts.money import Money
from casework.contracts.ports import Systems
from casework.contracts.reads import Records, Source
from casework.contracts.records import Payout, Record

# A field's title is its label in the console. This one may be left blank there, as the value itself may be.
Previous = Annotated[str, Field(title="What it is now", json_schema_extra={"blank": True})]
# Left out of a call while empty, so that it keeps the digest under which a stored one was approved.
IF_SET = Field(exclude_if=lambda value: not value, json_schema_extra={"console": False})


class Facts(Record):
    """What the rules may know about a call, derived from fresh records. Rules see money in minor units."""

    basis: str = Field("request", description="why it is owed, as far as the records bear out")
    photo_missing: bool = Field(True, description="no photo has come, and it is not staff who propose this")

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: object) -> None:
        for name, fact in cls.model_fields.items():
            if fact.annotation not in (int, bool, str, Money, tuple[str, ...]):
                raise TypeError(
                    f"the fact {name} must be an int, bool, str or Money, or a tuple[str, ...], "
                    "since rules see no other"
                )


@dataclass(frozen=True, kw_only=True)
class Contract:
    name: str
    version: int
    owner: str  # the team that answers for it
    title: str = ""  # what staff call it, if not its name
    facts: type[Facts] = Facts
    reads: tuple[Source, ...] = ()  # what its check reads, so that those reads can start together
    changes: str = ""  # the built-in read that a call makes stale; a business's own reads always go stale
    confirm: bool  # whether the customer must say yes first
    deduplicates_for: timedelta  # how long the provider remembers a key; zero if it does not
    assurance: Assurance = Assurance.AUTHENTICATED
    reversible_for: timedelta = timedelta()  # how long after success the outside world may still undo it
    watched_for: str = ""  # the limit that says for how many days what it opened is looked at again


class Outcome(Record):
    status: Literal["pending", "succeeded", "failed"]
    reference: str
    detail: str = ""


class Blocked(Exception):
    """A precondition does not hold. The customer is told why by the template `why_<code>`."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class Situation:
    records: Records
    limits: Limits
    now: datetime
    plan: Sequence["Tool"]  # every call of the plan, made or not
    waiting: Sequence["Tool"]  # the calls still to be made, this one among them
    moved: Sequence[Money]  # what the case has already moved
    by_person: bool = False  # one of the staff proposed it
    own: Collection[str] = ()  # the ids of the plan's operations
    photo_missing: bool = True  # the customer has sent none for this case


@dataclass(frozen=True)
class Form:
    """A tool's form in the console, filled in for one record."""

    values: Mapping[str, object]
    label: str = ""  # of its button, if not the tool's title


class Tool(Record):
    contract: ClassVar[Contract]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: object) -> None:
        if "contract" in vars(cls) and (missing := sorted(cls.__abstractmethods__)):
            raise TypeError(f"the tool {cls.contract.name} does not load without {', '.join(missing)}")

    @property
    @abstractmethod
    def subject(self) -> str:
        """The order, invoice, subscription or customer that the call locks."""

    @property
    def target(self) -> str:
        """The record that the call changes."""
        return self.subject

    @property
    def moves(self) -> Money | None:
        """The money that it pays out, which counts towards the caps."""
        return None

    @property
    def needs_yes(self) -> bool:
        return self.contract.confirm

    def needs_yes_at(self, assurance: str) -> bool:
        """A request that is too weak for the tool is read back as well, since that yes is its proof."""
        return self.needs_yes or not Assurance(assurance).meets(self.contract.assurance)

    def payout(self, at: datetime) -> Payout | None:
        """What it takes from the worth of an order, once it is made."""
        return None

    @abstractmethod
    def describe(self) -> str:
        """The exact call, in one line for the person who approves it."""

    @abstractmethod
    def check(self, situation: Situation) -> Facts:
        """Establish ownership and the preconditions, or raise `Blocked`."""

    def premises(self, records: Records, own: Collection[str]) -> list[str]:
        """The facts that the plan rests on, leaving out the effects of its `own` operations.

        Any change in them stops the plan and voids its approval.
        """
        return []

    def traces(self, records: Records) -> set[str]:
        """The ids of all the operations whose effects the provider shows on the subject."""
        return set()

    @abstractmethod
    def send(self, systems: Systems, customer_id: str, *, key: str, basis: str) -> None: ...

    @abstractmethod
    def look_up(self, records: Records, key: str) -> Outcome | None:
        """What became of the call sent under this key. None means "not found", never "not sent"."""

    def aftermath(self, records: Records, reference: str) -> dict[str, object]:
        """More values for the closing reply, which exist only once the call is made."""
        return {}

    def undo(self) -> "Tool | None":
        """The call that corrects this one, where there is such a thing."""
        return None

    @classmethod
    def forms_for(cls, record: object, records: Records) -> Iterable[Form]:
        """What the console offers beside one of the customer's `Account`s, `Subscription`s or `Customer`."""
        return ()

    def entailed_calls(self, records: Records) -> Sequence["Tool"]:
        """What the customer is owed because of this call. Raises `Blocked` if that cannot be told."""
        return ()

    def with_amount(self, amount: Money) -> Self | None:
        """The same payout for another amount, if an approver may change it."""
        return None

    def comes_to(self) -> str:
        """Equal for two calls that have the same effect on their subject, the amount apart."""
        return self.model_dump_json()

    def closing_reply(self) -> tuple[str, dict[str, object]] | None:
        """The reply, with its values, that reports a plan which a person began with this call."""
        return None


def squashed(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
