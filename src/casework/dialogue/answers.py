"""Whether a message answers the open question, and what it says to it."""

import re
from collections.abc import Sequence

from casework.cases.models import Case, State
from casework.cases.notes import Question
from casework.contracts.catalogue import Catalogue
from casework.contracts.reading import Need, Reading, fold
from casework.contracts.turn import Words
from casework.dialogue.asking import REPHRASE
from casework.dialogue.hearing import Heard
from casework.operations import plans
from casework.procedures import references, wording
from casework.understanding import cues, words

FREE_TEXT = "what_"
# An answer this short ("the floor lamp") is taken as one, whatever else it resembles.
SHORT_ANSWER_WORDS = 3
# A longer remark that reads as a question may be the question put another way.
SHORT_REMARK_WORDS = 7
# Needs that the records alone settle, so that "and the rug?" can safely repeat them.
LOOKUPS = (
    "order.status",
    "refund.status",
    "billing.duplicate_charge",
    "billing.explain_charge",
    "billing.invoice_copy",
)
# A yes that speaks of one of these is a yes only to a plan with a tool whose name holds one of those.
_ECHOES = {
    "of_cancelling": ("cancel", "change_items"),
    "of_sending_back": ("create_",),
    "of_a_subscription": ("subscription", "plan"),
    "of_an_order": ("order", "address", "items", "create_"),
}


def in_context(heard: Heard, case: Case) -> Reading:
    """Triage reads a message alone. Some mean another thing after what was last said in this case."""
    reading, question, text = heard.reading, case.notes.question, heard.words.text
    intents = {need.intent for need in reading.needs}
    if reading.entities.references or reading.wants_person:
        return reading
    answered = case.state == State.RESOLVED and case.intent == "question"
    if (answered or (question and question.template == REPHRASE)) and _turns_down(heard, intents):
        update = {"dissatisfied": True, "confident": False, "needs": (), "answer": None}
        return reading.model_copy(update=update)
    if question and question.plan_id and intents == {"refund.status"} and wording.has("would", text):
        # It is about the refund on offer. The policy says how long that takes, and the read-back how much.
        needs = (Need(intent="question", text=text),) if wording.has("how_long", text) else ()
        return reading.model_copy(update={"needs": needs})
    return reading


def _turns_down(heard: Heard, intents: set[str]) -> bool:
    text = fold(heard.words.text)
    if intents - {"question", "unclear"} or words.has("asks", text) or words.has("content", text):
        return False
    longest = SHORT_REMARK_WORDS if "question" in intents else 2 * SHORT_REMARK_WORDS
    return words.has("rejection", text) and len(text.split()) <= longest and not heard.names_goods


def same_items(case: Case, need: Need) -> dict[str, Words]:
    """What "exchange them instead" takes over from the return that was read back."""
    plan = plans.current(case) if case.notes.question and case.intent == "order.return" else None
    if not (plan and need.intent == "order.exchange" and wording.has("swap_those", need.text)):
        return {}
    goods = ", ".join(plan.script.values.get("goods", ()))
    return {"same_items": Words(text=goods, offered=(case.subject,), chosen=case.subject)}


def as_answer(heard: Heard, case: Case, question: Question) -> Words:
    offered = () if question.plan_id else tuple(question.choices.values())
    said = heard.words.model_copy(update={"offered": offered, "after": case.subject})
    labels = {label.casefold(): value for label, value in question.choices.items()}
    chosen = labels.get(said.text.casefold()) or wording.picked(said)
    if not chosen and len(offered) == 1 and heard.reading.answer == "yes":
        chosen = offered[0]
    return said.model_copy(update={"chosen": chosen})


def other_needs(
    catalogue: Catalogue, needs: Sequence[Need], heard: Heard, case: Case, question: Question
) -> list[Need]:
    """Those that are not the case's own. Any remark reads as `question`, so that has to ask something."""
    procedure = catalogue.procedures.get(case.intent)
    specific = question.plan_id or question.template.startswith(FREE_TEXT)
    echoes = procedure.echoes if procedure and specific else ()
    return [
        need
        for need in needs
        if catalogue.family(need.intent) != case.family
        and need.intent not in echoes
        and (need.intent != "question" or words.has("asks", fold(need.text)))
    ]


def changes_subject(said: Words, question: Question, others: Sequence[Need]) -> bool:
    """Given that the message reads as another need."""
    if said.chosen or question.plan_id:
        return not said.chosen
    text = fold(said.text)
    if any(words.has(name, text) for name in ("asks", "action", "wish")):
        return others[0].intent != "question" or len(text.split()) > SHORT_ANSWER_WORDS + 2
    return not question.template.startswith(FREE_TEXT) and len(text.split()) > SHORT_ANSWER_WORDS + 2


def confirms(heard: Heard, case: Case, question: Question, others: Sequence[Need]) -> bool:
    """A clear yes to the plan that was read back. It may stand before an "also" and another need."""
    plan = plans.current(case) if question.plan_id else None
    if plan is None:
        return False
    text = fold(words.tidy(heard.words.text))
    text = _without_afterthought(text, bool(others))
    named = [reference for reference in heard.reading.entities.references if fold(reference) in text]
    tools = " ".join(step.tool for step in plan.steps)
    if not all(references.names(reference, case.subject) for reference in named) or any(
        words.has(echo, text) and not any(kind in tools for kind in kinds) for echo, kinds in _ECHOES.items()
    ):
        return False
    if profile := heard.conversation.contact.profile:
        signature = "|".join(re.escape(name) for name in fold(profile.name).split())
        text = re.sub(rf"(?<=[,.!\n-])(?: ?\b(?:{signature})\b){{1,4}}\W*\Z", "", text)
    return as_answer(heard, case, question).chosen == "yes" or cues.agrees(
        text, named, plan.script.values.get("goods", ())
    )


def _without_afterthought(text: str, other_need: bool) -> str:
    """Drops "also, where is my parcel?" or the reason in "yes, cancel it, I found a cheaper one"."""
    for joint in re.finditer(r"[.!,\n]\s*(?:and |oh,? )?", text):
        first, rest = text[: joint.start()], text[joint.end() :]
        if any(words.has(name, rest) for name in ("reservation", "hedge", "retraction", "action")):
            continue
        reason = words.has("action", first) and words.has("reason", rest)
        if words.pattern("also").match(rest) if other_need else reason:
            return first
    return text


def calls_off(heard: Heard) -> bool:
    return words.has("calls_off", fold(heard.words.text))


def asks_the_same_again(heard: Heard, case: Case) -> bool:
    """As "and the rug?" does, after an answer about another order."""
    reading = heard.reading
    if case.is_open or case.intent not in LOOKUPS or reading.wants_person:
        return False
    own_need = reading.confident and reading.intent not in ("question", "unclear", case.intent)
    names_record = reading.entities.references or heard.names_goods or wording.has("other", heard.words.text)
    return bool(names_record) and not own_need and words.has("follow_up", fold(heard.words.text))
