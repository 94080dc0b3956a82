"""How much to quote, where the best passage is not the whole answer."""

import re
from collections.abc import Callable

from casework.contracts.knowledge import Passage
from casework.knowledge import cutting, questions
from casework.knowledge.retrieval import Hit, stems

MAX_POLICY, MAX_OPENING, MAX_STEPS = 2_000, 1_500, 3_000  # characters
_STEP = re.compile(r": step (?:\d|one|two|three|four|five|six|seven|eight|nine|ten)", re.IGNORECASE)


def whole_policy(question: str, best: Hit, hits: list[Hit]) -> Passage | None:
    """To "what is your returns policy?", no one section is the answer."""
    if not (best.passage.is_policy and "polic" in question.casefold()):
        return None
    subject = best.text.partition(": ")[0]
    if not set() < set(stems(question)) - set(stems(questions.ABOUT_A_POLICY)) <= set(stems(subject)):
        return None
    sections = [hit.passage for hit in hits if hit.passage.document == best.passage.document]
    sections.sort(key=lambda section: [int(part) for part in section.section.split(".")])
    text = "\n\n".join(section.text for section in sections)
    if len(text) > MAX_POLICY or len({section.version for section in sections}) > 1:
        return None
    numbers = ",".join(section.section for section in sections)
    return best.passage.model_copy(update={"title": subject, "text": text, "section": numbers})


def with_sequels(best: Passage, article: Callable[[], list[Passage]]) -> list[Passage]:
    """An introduction says that a thing can be done, and the sections under it say how.

    Steps with a heading each are a list too, so a quote goes on to the last, or shows that it stops.
    """
    parts, introduces = [best], best.section == "1"
    if best.is_policy or not (introduces or _task(best)):
        return parts
    for sequel in article()[int(best.section) :]:
        length = len(joined([*parts, sequel]).text)
        if _task(sequel) and _task(sequel) == _task(parts[-1]):
            if length > MAX_STEPS:
                return [*parts, sequel.model_copy(update={"text": f"[…]{_condition(sequel)}"})]
        elif not (introduces and f"{sequel.title}: ".startswith(f"{best.title}: ") and length <= MAX_OPENING):
            break
        parts.append(sequel)
    return parts


def joined(parts: list[Passage]) -> Passage:
    """With their headings. The condition that ends each passage of an article is said once."""
    first = parts[0]
    title = heading = (parts[1:] and _task(first)) or first.title
    condition = _condition(first) if all(part.text.endswith(_condition(first)) for part in parts) else ""
    blocks = []
    for part in parts:
        if part.title != heading:
            heading = part.title
            blocks.append(heading.removeprefix(f"{title}: "))
        blocks.append(part.text.removesuffix(condition))
    text, numbers = "\n\n".join(blocks) + condition, ",".join(part.section for part in parts)
    return first.model_copy(update={"title": title, "text": text, "section": numbers})


def _task(passage: Passage) -> str:
    """The headings above its step, if it is in one."""
    step = _STEP.search(passage.title)
    return passage.title[: step.start()] if step else ""


def _condition(passage: Passage) -> str:
    _, mark, condition = passage.text.rpartition(cutting.APPLIES_TO)
    return mark + condition if mark else ""
