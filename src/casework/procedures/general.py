from casework.contracts.knowledge import follows_up
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Reason, Step
from casework.contracts.turn import Turn, procedure


@procedure("question")
def question(turn: Turn) -> Step:
    found = turn.search(turn.request.text)
    if found.conflicting:
        return HandOff(Reason.POLICY_CONFLICT, note="The passages that answer this contradict each other.")
    if found.answer:
        return Answer("cited_answer", passage=found.answer)
    if found.near:
        return Answer("closest_articles", passages=found.near, offers_person=True)
    return HandOff(Reason.NO_GUIDANCE, note="No approved text answers this question.", say="no_guidance")


@procedure("unclear")
def unclear(turn: Turn) -> Step:
    may_be_question = "question" in turn.candidates or follows_up(turn.request.text)
    if may_be_question and (passage := turn.search(turn.request.text).answer):
        return Answer("cited_answer", passage=passage)
    return Ask(
        "clarify", choices=[Choice(value=intent, template=f"need_{intent}") for intent in turn.candidates]
    )


@procedure("human.request")
def human_request(turn: Turn) -> Step:
    return HandOff(Reason.CUSTOMER_REQUESTED_HUMAN)


@procedure("greeting")
def greeting(turn: Turn) -> Step:
    return Ask("how_can_i_help")


@procedure("thanks")
def thanks(turn: Turn) -> Step:
    return Answer("welcome")
