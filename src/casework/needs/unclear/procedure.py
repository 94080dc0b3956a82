from casework.contracts.documents import ABOUT_THE_FILE
from casework.contracts.knowledge import follows_up
from casework.contracts.needs import OTHER, QUESTION
from casework.contracts.steps import Answer, Ask, Choice, Step
from casework.contracts.turn import Turn


def run(turn: Turn) -> Step:
    text = turn.slots.text()
    if turn.files and not text.strip():
        return Ask(ABOUT_THE_FILE)
    if (QUESTION in turn.candidates or follows_up(text)) and (passage := turn.search(text).answer):
        return Answer("cited_answer", passage=passage)
    if turn.request.asked == "unplaced":
        return Ask("unplaced")
    needs = [need for need in turn.candidates if need not in (QUESTION, OTHER)]
    return Ask(
        "clarify", choices=[Choice(value=need, template=f"need_{need}") for need in needs if needs[1:]]
    )
