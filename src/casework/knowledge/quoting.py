"""How much to quote, where the best passage is not the whole answer."""

import re
from collections.abc import Callable

from casework.contracts.knowledge import Passage
from casework.knowledge import cutting, plain, questions
from casework.knowledge.retrieval import Hit, stems

MAX_POLICY, MAX_OPENING, MAX_STEPS = 2_000, 1_500, 3_000  # characters
_STEP = re.compile(
    r": (?:step #?(?:\d|one|two|three|four|five|six|seven|eight|nine|ten)|\d\d?[.)] (?!.*\?$))", re.IGNORECASE
)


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


def extent(best: Passage, article: Callable[[], list[Passage]]) -> list[Passage]:
    """An introduction says that a thing can be done, and the sections under it say how.

    Steps with a heading each are a list too, so they are quoted from first to last, or show where they stop.
    """
    if best.is_policy or not (best.section == "1" or _task(best)):
        return [best]
    passages, end = article(), int(best.section)
    start = end - 1

    def fits(start: int, end: int, most: int) -> bool:
        return len(joined(passages[start:end]).text) <= most

    for sequel in passages[1:] if start == 0 else ():
        if not (f"{sequel.title}: ".startswith(f"{best.title}: ") and fits(0, end + 1, MAX_OPENING)):
            break
        end += 1
    if reached := [passage for passage in passages[start:end] if _task(passage)]:
        steps = [n for n, passage in enumerate(passages) if _task(passage) == _task(reached[-1])]
        # Headings that are only numbered may as well be the clauses of a contract.
        most = MAX_STEPS if "step" in reached[-1].title.casefold() else MAX_OPENING
        if steps[0] < start and fits(steps[0], steps[-1] + 1, most):
            start = steps[0]
        while end <= steps[-1]:
            if not fits(start, end + 1, most):
                rest = passages[end].model_copy(update={"text": plain.OMITTED + _condition(passages[end])})
                return [*passages[start:end], rest]
            end += 1
    return passages[start:end] or [best]


def all_quotes(article: list[Passage]) -> list[Passage]:
    """The whole article, in the pieces that customers would get."""
    quotes: list[list[Passage]] = []
    for passage in article:
        if not any(passage in parts for parts in quotes):
            quotes.append(extent(passage, lambda: article))
    return list(map(joined, quotes))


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
