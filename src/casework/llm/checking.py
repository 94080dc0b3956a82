"""Trying the language model with one call like those that a case makes."""

import json
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, Field

from casework.llm.completion import NoCompletion
from casework.workspace.language_model import LanguageModel

_INSTRUCTIONS = "Say what the customer's message asks about, and give its order number if it has one."
_MESSAGE, _ORDER = "Where is my order 1042?", 1042


class Sorted(BaseModel):
    """It has each kind of field that the real calls have, since a provider may refuse some in a schema."""

    about: list[Literal["delivery", "refund", "account"]] = Field(max_length=3)
    summary: str
    order_number: int | None


def faults(settings: LanguageModel) -> Iterator[str]:
    from casework.llm.providers import complete

    data, most = json.dumps({"message": _MESSAGE}), settings.max_reply_tokens
    try:
        completion = complete(settings, _INSTRUCTIONS, data, Sorted, most)
    except NoCompletion as error:
        if str(error) == TimeoutError.__name__:
            yield (
                f"The language model gave no answer in {settings.timeout_seconds:g} seconds. "
                "Raise `timeout_seconds`, or choose a faster model."
            )
        else:
            yield (
                f"The language model gave no answer ({error}): {_quoted(error.explanation)}. "
                "Check `model`, `url` and the key."
            )
        return
    answer = completion.read(Sorted)
    if answer is None and completion.cut_short:
        yield (
            f"The language model used all {most} tokens before it had answered, as one that reasons may. "
            "Raise `max_reply_tokens`, or choose a model that reasons less."
        )
    elif answer is None or answer.order_number != _ORDER:
        yield (
            f"The language model was asked for the order number in {_MESSAGE!r}, as JSON, and answered "
            f"{_quoted(completion.text)}. Choose a model and a server that follow a JSON schema."
        )


def _quoted(text: str) -> str:
    """A server's words must not act on the terminal."""
    return repr(" ".join(text.split())[:500])
