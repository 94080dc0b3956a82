"""The six laws of a conversation, as properties of `decide`."""

from hypothesis import given, settings
from hypothesis import strategies as st

from casework.contracts import dialogue as moves
from casework.contracts.dialogue import CORRECTION, OFFER, Asked, Dialogue, Entry
from casework.contracts.needs import NEW_CODE, OTHER, SOCIAL, UNCLEAR
from casework.contracts.turn import Topic, Words
from casework.dialogue.decide import Do, Run, decide
from casework.workspace.extensions import built_in

NEEDS = built_in().needs
REAL = sorted(NEEDS.keys() - SOCIAL - {NEW_CODE})
OPEN = ["asking", "proving", "prepared", "running", "with_person"]
PLAN = "the plan"

often = settings(max_examples=150)
kinds = st.sampled_from(["", "order", "subscription"])
said = st.uuids().map(lambda id: Words(text=f"new {id}"))


@st.composite
def dialogues(draw, stages=(*OPEN, "done", "settled"), focus=kinds, read_back=None):
    def entry(case, stages):
        need, stage = draw(st.sampled_from(REAL)), draw(st.sampled_from(stages))
        return Entry(case=case, need=need, stage=stage, request=Words(text="old"), acted=draw(st.booleans()))

    others, current = (
        [entry(f"case {n}", OPEN) for n in range(draw(st.integers(0, 2)))],
        entry("current", stages),
    )
    questions = [None, Asked(template=OFFER)] if not current.is_open else [None]
    if current.stage == "asking":
        questions = [
            Asked(template="confirm", plan=PLAN),
            *([] if read_back else [Asked(template="which_order"), Asked(template=CORRECTION)]),
        ]
    return Dialogue(
        focus=(Topic(id="it", kind=draw(focus)),),
        agenda=(*others, *[current] * current.is_open),
        current=current,
        question=draw(st.sampled_from(questions)),
    )


def starts(needs=REAL, names=kinds):
    return st.builds(moves.Start, st.sampled_from(needs), said, names, st.booleans())


amends = st.builds(moves.Amend, said, kinds, st.booleans(), st.booleans())
remarks = st.one_of(
    amends,
    st.builds(moves.Fill, st.sampled_from(["asked", "code", "email"]), said),
    st.builds(moves.Confirm, st.sampled_from([PLAN, "another plan"])),
    st.builds(moves.Settled, st.booleans()),
    st.builds(moves.Complain, said, st.booleans()),
    st.builds(moves.Unplaced, said, st.lists(st.sampled_from(REAL), max_size=3).map(tuple)),
    st.builds(moves.Withdraw, said),
    st.builds(moves.Aside, said),
    st.sampled_from([moves.Decline(), moves.AskForPerson()]),
)
any_move = st.one_of(starts(), st.builds(moves.Question, said), remarks)


def runs(decisions):
    return [decision for decision in decisions if isinstance(decision, Run)]


@often
@given(
    dialogues(),
    st.lists(
        starts() | st.builds(moves.Unplaced, said) | st.builds(moves.Question, said), min_size=2, max_size=4
    ),
)
def test_1_nothing_is_dropped(dialogue, made):
    decisions = decide(dialogue, made, NEEDS)
    assert len(decisions) == len(made)
    for move, decision in zip(made, decisions, strict=True):
        if isinstance(decision, Run):
            assert move.words.text in (decision.request.text, *(words.text for words in decision.later))
        else:  # it calls off what it names, or is added to the case of the person who has that matter
            stage = next(entry.stage for entry in dialogue.agenda if entry.case == decision.case)
            assert (decision.what, bool(NEEDS[move.need].withdraws)) == ("drop", True) or (
                decision.what,
                stage,
            ) == ("tell_status", "with_person")
    cases = [run.case for run in runs(decisions) if run.case]
    assert len(cases) == len(set(cases)), "a second request would overwrite the first"


@often
@given(dialogues(), any_move)
def test_1_only_the_customer_takes_a_need_off_the_agenda(dialogue, move):
    if any(isinstance(d, Do) and d.what == "drop" for d in decide(dialogue, [move], NEEDS)):
        calls_off = isinstance(move, moves.Start) and NEEDS[move.need].withdraws
        assert (
            calls_off
            or isinstance(move, moves.Decline | moves.Withdraw)
            or move == moves.Settled(by_itself=True)
        )


@often
@given(dialogues(), st.lists(any_move, min_size=1, max_size=3))
def test_2_only_a_yes_to_the_plan_that_was_read_back_confirms_it(dialogue, made):
    confirmed = Do("confirm", "current", PLAN) in (decisions := decide(dialogue, made, NEEDS))
    assert confirmed == (moves.Confirm(PLAN) in made and bool(dialogue.question and dialogue.question.plan))
    assert all(
        d == Do("confirm", "current", PLAN) for d in decisions if isinstance(d, Do) and d.what == "confirm"
    )


@often
@given(
    dialogues(["asking"], read_back=True),
    st.builds(moves.Amend, said, st.just(""), st.just(True), st.booleans()),
)
def test_2_a_correction_is_never_met_with_the_same_read_back(dialogue, correction):
    (run,) = decide(dialogue, [correction], NEEDS)
    assert (run.case, run.request, run.later[-1]) == ("current", dialogue.current.request, correction.words)
    assert run.if_unchanged in ("ask", "decline")


@often
@given(dialogues(focus=st.just("subscription")), starts(names=st.sampled_from(["", "subscription"])))
def test_3_focus_moves_from_a_subscription_to_an_order_only_by_words_that_name_one(dialogue, move):
    taken_up = [NEEDS[run.need] for run in runs(decide(dialogue, [move], NEEDS))]
    assert all(need.about != "order" or need.also_about == "subscription" for need in taken_up)


@often
@given(dialogues(["done"], focus=st.sampled_from(["order", "subscription"])), said)
def test_3_a_bare_cancel_is_of_what_is_in_focus(dialogue, words):
    (run,) = decide(dialogue, [moves.Unplaced(words, ("order.cancel", "subscription.cancel"))], NEEDS)
    assert run.need == f"{dialogue.focus[0].kind}.cancel"


@often
@given(dialogues(), starts())
def test_4_the_nearest_need_is_not_the_need(dialogue, move):
    for run in runs(decide(dialogue, [move], NEEDS)):
        same_request = NEEDS[move.need].verb and NEEDS[move.need].verb == NEEDS[run.need].verb
        assert run.need in (move.need, OTHER) or (same_request and move.names != "order")


@often
@given(dialogues(["settled", "with_person"]), st.lists(any_move, min_size=1, max_size=3))
def test_5_a_request_that_a_person_has_or_had_is_never_run_again(dialogue, made):
    open_to_it = {entry.case for entry in dialogue.agenda if entry.stage in ("asking", "proving", "prepared")}
    for run in runs(decide(dialogue, made, NEEDS)):
        assert run.case in open_to_it or (not run.case and run.request.text != "old"), run


@often
@given(dialogues() | st.just(Dialogue()), st.lists(any_move, min_size=1, max_size=3))
def test_6_every_message_leads_somewhere(dialogue, made):
    decisions = decide(dialogue, made, NEEDS)
    assert decisions
    if moves.AskForPerson() in made:
        assert any(
            d.need == "human.request" if isinstance(d, Run) else d.what == "call_person" for d in decisions
        )


@often
@given(
    dialogues(["with_person", "prepared"]),
    starts([need for need in REAL if NEEDS[need].looks_up], st.just("order")),
)
def test_6_waiting_for_a_colleague_stops_no_other_answer(dialogue, move):
    assert [run.need for run in runs(decide(dialogue, [move], NEEDS))] == [move.need]


@often
@given(dialogues() | st.just(Dialogue()), said)
def test_6_a_report_that_the_answer_is_wrong_reaches_a_person(dialogue, words):
    (decision,) = decide(dialogue, [moves.Complain(words, contests=True)], NEEDS)
    assert decision == Run(OTHER, words) or (decision.what, decision.case) == ("escalate", "current")


def test_an_answer_to_a_menu_starts_that_need_with_the_first_words():
    vague = Entry(case="current", need=UNCLEAR, stage="asking", request=Words(text="about ORD-7"))
    dialogue = Dialogue(agenda=(vague,), current=vague, question=Asked(template="clarify"))
    chosen = moves.Fill("asked", Words(text="2", chosen="order.status"))
    assert decide(dialogue, [chosen], NEEDS) == [Run("order.status", vague.request, case="current")]
