"""Which of a person's replies answered a question, in a case where more than one was asked."""

import numpy as np

from casework.cases.models import Case, Message
from casework.encoder import encode


def reply_to(question: str, case: Case) -> str:
    """Empty if they answered it in none."""
    waiting, replied, answers = [question], False, []
    messages = list(case.messages.exclude(author=Message.Author.AGENT))
    asked = next((n for n, message in enumerate(messages) if question in message.text), 0)
    for message in messages[asked + 1 :]:
        if message.author == Message.Author.STAFF:
            replied = True
            if _closest(message.text, waiting) == question:
                answers.append(message.text)
        elif "?" in message.text:
            # A question that follows a reply takes the conversation on.
            waiting, replied = [message.text] if replied else [*waiting, message.text], False
    statements = [answer for answer in answers if not answer.endswith("?")]
    return _closest(question, statements or answers) if answers else ""


def _closest(text: str, others: list[str]) -> str:
    vectors = encode([text, *others])
    return others[int(np.argmax(vectors[1:] @ vectors[0]))]
