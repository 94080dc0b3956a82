"""The model reads what the local model is unsure of. It can choose a need, and supplies nothing else."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from casework.assistant.consulting import MAX_CHARACTERS, Consultant
from casework.cases.models import Conversation, Message, State
from casework.cases.notes import Guess
from casework.contracts.dialogue import VAGUE
from casework.contracts.needs import PERSON, UNCLEAR
from casework.contracts.reading import Reading, Stated
from casework.operations.shift import Shift
from casework.understanding.triager import Triager

# These would close a case, bin a message or answer nothing, so the model is not offered them.
_LOCAL_ONLY = {"greeting", "thanks", "not_support"}
_MOST_NEEDS = 2


def read(
    shift: Shift, conversation: Conversation, messages: Sequence[Message], reading: Reading, local: Triager
) -> Reading:
    """The reading to act on. Where it rests on the model, `conversation.guess` says so."""
    settings, text = shift.workspace.config.language_model, "\n".join(message.text for message in messages)
    case = shift.case(conversation.current_id) if conversation.current_id else None
    foreign = reading.language not in shift.workspace.templates
    if (
        not settings
        or (reading.confident and not foreign)
        or not _worth_reading(shift, conversation, reading)
    ):
        return reading
    if case and (question := case.notes.question):
        clicked = text.casefold() in map(str.casefold, question.choices)
        if clicked or question.template not in VAGUE:
            return reading

    model = Consultant(shift, case if case and case.is_open else None, conversation.assurance)
    offered = sorted(
        {i for some in shift.workspace.examples.values() for i in some} - _LOCAL_ONLY | {UNCLEAR}
    )
    wanted = {"translate_into": settings.language} if foreign else {}
    answer: Any = model.ask("read", _shape(tuple(offered), foreign), intents=offered, **wanted, message=text)
    if answer is None or (foreign and len(answer.translation) < len(text[:MAX_CHARACTERS]) / 4):
        return reading
    intents = [intent for intent in dict.fromkeys(answer.intents) if intent != UNCLEAR]
    if foreign and "[health_1]" in model.redactor.originals:
        return reading  # hidden words stay untranslated, so an injury in them would go unseen
    if foreign:
        guess = Guess(
            intents=(), language=reading.language, translation=model.redactor.restore(answer.translation)
        )
        return _translated(shift, conversation, messages, reading, intents, guess, local)
    if agreed := [intent for intent in intents if intent in reading.candidates]:
        conversation.guess = Guess(intents=tuple(agreed))
        return _with_needs(reading, agreed, text)
    # The two readers differ, so the customer chooses, and loses none of the local model's choices.
    choices = (*reading.candidates, *(intent for intent in intents[:1] if intent != PERSON))
    return reading.model_copy(update={"candidates": choices, "needs": ()} if intents else {})


def _worth_reading(shift: Shift, conversation: Conversation, reading: Reading) -> bool:
    """A yes, a no, a complaint and whatever goes to a person anyway are settled without the model."""
    if reading.answer or reading.dissatisfied or reading.wants_person or reading.sensitive_topic:
        return False
    case = shift.case(conversation.current_id) if conversation.current_id else None
    under_way = case and case.is_open and case.state != State.WAITING_FOR_CUSTOMER
    return not (conversation.silenced or under_way)


def _translated(
    shift: Shift,
    conversation: Conversation,
    messages: Sequence[Message],
    reading: Reading,
    intents: list[str],
    guess: Guess,
    local: Triager,
) -> Reading:
    """The local model reads the translation. Unless it finds the same need, the message goes to a person."""
    second = local.read([guess.translation])
    likely = {*second.candidates, *(need.intent for need in second.needs)}
    agreed = [intent for intent in intents if intent in likely and intent != PERSON]
    if len(messages) == 1:
        with shift.lease.write():
            messages[0].translation = guess.translation
            messages[0].save(update_fields=["translation"])
    if second.wants_person or PERSON in intents or not (agreed or second.sensitive_topic):
        return reading
    conversation.guess = guess.model_copy(update={"intents": tuple(agreed)})
    # The case is worked in English, and `second_opinion` lets nothing but a translated answer reach them.
    worked = {"language": "en", "sensitive_topic": second.sensitive_topic, "urgency": second.urgency}
    text = "\n".join(message.text for message in messages)
    return _with_needs(reading, agreed or [UNCLEAR], text).model_copy(update=worked)


def _with_needs(reading: Reading, intents: list[str], text: str) -> Reading:
    needs = tuple(Stated(intent=intent, text=text) for intent in intents)
    return reading.model_copy(
        update={"intent": intents[0], "confident": True, "needs": needs, "candidates": ()}
    )


@lru_cache(maxsize=64)
def _shape(intents: tuple[str, ...], translate: bool) -> type[BaseModel]:
    fields: dict[str, Any] = {"translation": (str, ...)} if translate else {}
    # Without a limit, a small model repeats itself until the call times out.
    needs = (list[Literal[intents]], Field(max_length=_MOST_NEEDS))  # type: ignore[valid-type]
    return create_model("Reading", **fields, intents=needs)
