"""Whether a product's description answers a question about it."""

import re

from casework.contracts.goods import Product
from casework.encoder import judge
from casework.knowledge.questions import without_courtesy

_SURE = 1.25  # the reader's log odds. See docs/knowledge.md before changing it.
_MOST_QUESTIONS = 3
_WORDS, _STEP, _MOST_WORDS = 80, 60, 800  # a long description is read in overlapping pieces
# The reader takes a material for a word on what is in it, and people who ask this may have an allergy.
_WITHOUT = re.compile(r"\b(?:free (?:of|from)|contains?) (?:any )?(\w+)|(\w+)[ -]free\b")


def answers(question: str, product: Product) -> bool:
    question, words = without_courtesy(question), product.description.split()[:_MOST_WORDS]
    absent = (first or second for first, second in _WITHOUT.findall(question.lower()))
    if not words or any(word not in product.description.lower() for word in absent):
        return False
    pieces = (" ".join(words[start : start + _WORDS]) for start in range(0, len(words), _STEP))
    passages = [f"{product.name}\n{piece}" for piece in pieces]
    # A story around it would drown the question. Of several, each must be answered.
    asked = re.findall(r"[^.!?\n]+\?", question)[:_MOST_QUESTIONS]
    return max(judge(question, passages)) >= _SURE or (
        bool(asked) and all(max(judge(one.strip(), passages)) >= _SURE for one in asked)
    )
