"""Whether a product's description answers a question about it."""

import re

from casework.contracts.goods import Product
from casework.encoder import judge, multilingual
from casework.knowledge.questions import without_courtesy

_SURE, _POSSIBLE = 1.25, -2  # the reader's log odds. See docs/knowledge.md before changing them.
_STATED = 0.55  # the likeness of a question to a phrase that answers it
_MOST_QUESTIONS, _MOST_FACTS = 3, 40
_FACT_END = re.compile(r"[.,;:!](?: |$)| (?:and|with) ")
_WORDS, _STEP, _MOST_WORDS = 80, 60, 800  # a long description is read in overlapping pieces
# The reader takes a material for a word on what is in it, and people who ask this may have an allergy.
_WITHOUT = re.compile(r"\b(?:free (?:of|from)|contains?) (?:any )?(\w+)|(\w+)[ -]free\b")


def answers(question: str, product: Product, *, english: bool = True) -> bool:
    question, words = without_courtesy(question), product.description.split()[:_MOST_WORDS]
    absent = (first or second for first, second in _WITHOUT.findall(question.lower()))
    if not words or any(word not in product.description.lower() for word in absent):
        return False
    pieces = (" ".join(words[start : start + _WORDS]) for start in range(0, len(words), _STEP))
    passages = [f"{product.name}\n{piece}" for piece in pieces]

    def is_answered(one: str) -> bool:
        odds = max(judge(one, passages)) if english else _POSSIBLE
        return odds >= _SURE or (odds >= _POSSIBLE and _is_stated(one, " ".join(words), product.name))

    # A story around it would drown the question. Of several, each must be answered.
    asked = [one.strip() for one in re.findall(r"[^.!?\n]+\?", question)[:_MOST_QUESTIONS]]
    return (bool(asked) and all(map(is_answered, asked))) or (len(asked) < 2 and is_answered(question))


def _is_stated(question: str, description: str, name: str) -> bool:
    """One of its phrases gives the kind of fact that is asked for, in any language."""
    asked = multilingual.name(question)
    kind = name.lower().rpartition(" ")[2]  # a phrase that says what it is resembles any question about it
    facts = [fact for fact in _FACT_END.split(description) if fact and kind not in fact.lower()][:_MOST_FACTS]
    return any(asked @ multilingual.name(fact) >= _STATED for fact in facts)
