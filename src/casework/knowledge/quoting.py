"""How much to quote, where the best passage is not the whole answer."""

from itertools import pairwise

from casework.contracts.knowledge import Passage
from casework.knowledge import cutting, questions
from casework.knowledge.retrieval import Hit, stems

MAX_POLICY, MAX_OPENING = 2_000, 1_500  # characters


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


def with_sequels(best: Passage, hits: list[Hit]) -> list[Passage]:
    """An introduction says that a thing can be done, and the sections under it say how."""
    parts = [best]
    if best.is_policy or best.section != "1":
        return parts
    article = {hit.passage.section: hit.passage for hit in hits if hit.passage.document == best.document}
    while (sequel := article.get(str(len(parts) + 1))) and f"{sequel.title}: ".startswith(f"{best.title}: "):
        if len(joined([*parts, sequel]).text) > MAX_OPENING:
            break
        parts.append(sequel)
    return parts


def joined(parts: list[Passage]) -> Passage:
    """With their headings. The condition that ends each passage of an article is said once."""
    first = parts[0]
    condition = (
        "".join(first.text.rpartition(cutting.APPLIES_TO)[1:]) if cutting.APPLIES_TO in first.text else ""
    )
    if not all(part.text.endswith(condition) for part in parts):
        condition = ""
    blocks = [first.text.removesuffix(condition)]
    for before, part in pairwise(parts):
        if part.title != before.title:
            blocks.append(part.title.removeprefix(f"{first.title}: "))
        blocks.append(part.text.removesuffix(condition))
    numbers = ",".join(part.section for part in parts)
    return first.model_copy(update={"text": "\n\n".join(blocks) + condition, "section": numbers})
