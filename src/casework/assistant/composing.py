"""The model writes and translates. It sees placeholders for all values, and code fills them in."""

import re
from collections.abc import Sequence
from datetime import datetime

from babel import Locale, dates, localedata
from pydantic import BaseModel, Field

from casework.assistant.consulting import MAX_CHARACTERS, Consultant
from casework.contracts.knowledge import Passage
from casework.contracts.messages import LINK
from casework.knowledge import cutting
from casework.llm.redaction import DATE, Hidden
from casework.replies import checking

MOST_SENTENCES = 40
_SOME_LINK = "https://link.invalid"  # is hidden and checked as a value, where the channel will put a link


class Written(BaseModel):
    sentences: list[int] = Field(max_length=MOST_SENTENCES)
    reply: str


class Translated(BaseModel):
    texts: list[str]


def answer(model: Consultant, question: str, passage: Passage, language: str) -> str:
    """What may be sent in place of the whole passage: checked prose, its chosen sentences, or nothing."""
    several_sections = "," in passage.section and not passage.is_policy
    if several_sections or re.search(r"^#+ ", passage.text, re.MULTILINE):
        return ""  # a sentence may be true only under its heading
    text, mark, condition = passage.text.partition(cutting.APPLIES_TO)  # which no model may leave out
    chosen, reply = _write(model, question, [passage.model_copy(update={"text": text})], language)
    if not chosen:
        return ""
    if not ("prose" in model.settings.promote and _passes(model, checking.prose_fault(reply, chosen))):
        reply = "\n\n".join(chosen) if any("\n" in s for s in chosen) else " ".join(chosen)
    return model.redactor.restore(reply) + mark + condition


def draft(model: Consultant, question: str, passages: Sequence[Passage], language: str) -> str:
    chosen, reply = _write(model, question, passages, language)
    return (
        model.redactor.restore(reply)
        if chosen and _passes(model, checking.draft_fault(reply, chosen))
        else ""
    )


def _write(
    model: Consultant, question: str, passages: Sequence[Passage], language: str
) -> tuple[list[Hidden], str]:
    evidence = [piece for passage in passages for piece in _pieces(model, passage.text)][:MOST_SENTENCES]
    numbered = dict(enumerate(evidence, 1))
    written = model.ask("write", Written, language=_named(language), question=question, sentences=numbered)
    if written is None or not set(written.sentences) <= set(numbered):
        return [], ""
    return [numbered[number] for number in sorted(set(written.sentences))], written.reply.strip()


def translate_reply(model: Consultant, text: str, language: str) -> str:
    """Empty unless the translation passes the check."""
    text = text.replace(LINK, _SOME_LINK)
    paragraphs = [_pieces(model, paragraph) for paragraph in text.split("\n\n") if paragraph.strip()]
    originals = [piece for paragraph in paragraphs for piece in paragraph]
    if len(text) > MAX_CHARACTERS:
        return ""
    translated = model.ask("translate", Translated, language=_named(language), texts=originals)
    if translated is None or not _passes(
        model, checking.translation_fault(translated.texts, originals, language)
    ):
        return ""
    pieces = iter(translated.texts)
    whole = "\n\n".join(" ".join(next(pieces).strip() for _ in paragraph) for paragraph in paragraphs)
    whole = model.redactor.restore(whole).replace(_SOME_LINK, LINK)
    return DATE.sub(lambda found: _local_date(found[0], language), whole)


def translate(model: Consultant, texts: list[str]) -> list[str]:
    """Into the language of the staff and the articles. No customer sees these, so they are not checked."""
    translated = model.ask("translate", Translated, language=_named(model.settings.language), texts=texts)
    if translated is None or len(translated.texts) != len(texts):
        return []
    return [model.redactor.restore(text) for text in translated.texts]


def _pieces(model: Consultant, text: str) -> list[Hidden]:
    return [model.redactor.hide(sentence, values=True) for sentence in checking.sentences(text)]


def _passes(model: Consultant, fault: str) -> bool:
    if fault:
        model.shift.note("model.refused", "reply-check", why=fault)
    return not fault


def _named(language: str) -> str:
    return (localedata.exists(language) and Locale.parse(language).english_name) or language


def _local_date(english: str, language: str) -> str:
    try:
        day = datetime.strptime(f"{english} Z", "%B %d, %Y %z")
    except ValueError:
        return english
    return dates.format_date(day, "long", language) if localedata.exists(language) else english
