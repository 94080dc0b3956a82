"""A case's memory: what a new worker, or a person, needs in order to carry on."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from pydantic import BaseModel, field_validator

from casework.contracts.documents import WHAT_PHOTO
from casework.contracts.knowledge import Passage
from casework.contracts.money import Money
from casework.contracts.reading import Reading
from casework.contracts.records import Record
from casework.contracts.returns import Wish
from casework.contracts.turn import Words


class Fact(Record):
    """Something that a system of record said, as opposed to something that the customer claims."""

    fact: str
    source: str
    at: datetime


class Booking(Record):
    """One of the customer's records that a reference or an amount in their files fits."""

    id: str
    text: str
    amount: Money | None = None  # that it moved


class Question(Record):
    template: str
    choices: dict[str, str] = {}  # label -> value
    plan_id: str = ""  # set when it asks for a yes to that plan
    expires_at: datetime | None = None
    text: str = ""  # of a read-back that has no plan to be written from again


class Guess(Record):
    """What a reader made of a message without being sure, which the customer has not confirmed."""

    intents: tuple[str, ...]


class Notes(BaseModel):
    request: Words = Words(text="")
    answers: list[Words] = []  # and corrections, oldest first
    question: Question | None = None
    reading: Reading | None = None
    guess: Guess | None = None
    facts: list[Fact] = []
    history: list[Fact] = []
    cited: list[Passage] = []
    wishes: list[Wish] = []  # these outlast the request that they came with
    draft: str = ""  # a reply that the language model wrote, which only a person may send
    # What the rollout stages made of its latest step, and the stage of each capability that had a say.
    treatment: str = "live"
    stages: dict[str, str] = {}
    offered_person: bool = False
    resend: bool = False  # the customer has asked for its code again
    proving: bool = False  # it waits for the step-up that another case has asked for
    # A hash of what the agent last came up with, and how many messages in a row have led to the same.
    last_step: str = ""
    tries: int = 0
    outage_since: datetime | None = None
    summary: str = ""  # of an imported case, or from the person who resolved it
    # Its attachments' ids, and whether each may say which order is meant. What was read stays with them.
    files: dict[str, bool] = {}
    bookings: list[Booking] | None = None  # None until the files have been checked against the ledger

    @property
    def awaits_photo(self) -> bool:
        return bool(self.question and self.question.template == WHAT_PHOTO)

    def arriving(self, ids: Iterable[str]) -> dict[str, bool]:
        """A photo that was asked for is of goods that are known, whatever label it happens to show."""
        return dict.fromkeys(ids, not self.awaits_photo)

    def attach(self, files: Mapping[str, bool]) -> None:
        if files.keys() - self.files.keys():
            self.files, self.bookings = {**files, **self.files}, None

    @field_validator("answers", mode="before")
    @classmethod
    def _stored_by_question(cls, answers: object) -> object:
        """Version 1 kept only the latest answer to each question, under its template."""
        if not isinstance(answers, dict):
            return answers
        return [words | {"asked": asked} for asked, words in answers.items()]
