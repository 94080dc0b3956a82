"""words/<language>.toml: the small words of a language that the workspace adds, as plain phrases."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Any

from babel import localedata
from pydantic import AfterValidator, Field

from casework.contracts.errors import BadFile, CaseworkError, Problem
from casework.contracts.files import Strict
from casework.contracts.reading import fold
from casework.workspace import config


def _has_letters(phrase: str) -> str:
    if not re.search(r"[^\W\d]", phrase) or re.search(r"(?<![^\W\d])\*|\*[^\s,]", phrase):
        raise ValueError(f"{phrase!r} must have a word, and * can only end one")
    return phrase


def _in_full(phrase: str) -> str:
    if re.search("[*#]", phrase):
        raise ValueError(f"{phrase!r} may count as consent, so write it out with no * or #")
    return phrase


Phrase = Annotated[str, Field(max_length=80), AfterValidator(_has_letters)]
Phrases = tuple[Phrase, ...]
Exact = tuple[Annotated[Phrase, AfterValidator(_in_full)], ...]


class WordList(Strict):
    yes: Exact = Field(min_length=1)
    no: Phrases = Field(min_length=1)
    person: Phrases = Field(min_length=1)
    negation: Phrases = Field(min_length=1)
    also: Phrases = Field(min_length=1)

    courtesy: Exact = ()
    reservation: Phrases = ()
    hedge: Phrases = ()
    order: Phrases = ()
    subscription: Phrases = ()
    within: Phrases = ()
    newest: Phrases = ()
    oldest: Phrases = ()
    other: Phrases = ()
    first: Phrases = ()
    second: Phrases = ()
    third: Phrases = ()
    every: Phrases = ()
    whole: Phrases = ()
    half: Phrases = ()
    difference: Phrases = ()
    shipping_cost: Phrases = ()
    months: Phrases = ()
    weeks: Phrases = ()
    removing: Phrases = ()
    adding: Phrases = ()
    retry: Phrases = ()
    unable: Phrases = ()
    remedy_refund: Phrases = ()
    remedy_replacement: Phrases = ()
    remedy_credit: Phrases = ()
    street: Phrases = ()
    unit: Phrases = ()
    numbers: dict[Annotated[Phrase, AfterValidator(_in_full)], Annotated[int, Field(ge=0, le=99)]] = {}


def code(language: str) -> str:
    if not (re.fullmatch("[a-z]{2,3}", language.lower()) and localedata.exists(language.lower())):
        raise CaseworkError(f"{language!r} is not a language's code, such as pl or sv")
    return language.lower()


def parse(text: str, file: str) -> dict[str, Any]:
    """The lists that it gives, by name."""
    try:
        code(PurePosixPath(file).stem)
    except CaseworkError as error:
        raise BadFile.at(file, 1, str(error)) from None
    given = config.read_toml(text, file, WordList)
    refusals = {fold(phrase) for phrase in (*given.no, *given.negation)}
    if problems := [
        Problem(file, config.line_of(text, [name]), f"{name}: {phrase!r} is also a no or a negation")
        for name in ("yes", "courtesy")
        for phrase in getattr(given, name)
        if fold(phrase) in refusals
    ]:
        raise BadFile(problems)
    return given.model_dump(mode="json", exclude_defaults=True)
