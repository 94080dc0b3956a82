from dataclasses import replace

import pytest

from casework.contracts.errors import BadFile
from casework.evaluation import scenarios
from casework.evaluation.judging import play
from casework.sandbox.world import World

WORLD = """\
world:
  now: 2027-03-09T10:00:00Z
  customers: [{id: ida, name: Ida Berg, email: ida@example.com, region: US}]
  products: [{name: Scarf, price: 2000, variants: [{option: Moss Green, stock: 3}, {option: Red, stock: 3}]}]
  plans: [{name: Basic, price: 900}, {name: Plus, price: 1900}]
  subscriptions: [{id: sub_1, customer: ida, plan: Basic, renews: 2027-03-20}]
  orders:
    - {id: T-4401, customer: ida, placed: 2027-03-09, total: 2000, address: "1 Oak St, Reno, NV 89501",
       items: [{name: Scarf, price: 2000, option: Red}]}
    - {id: T-4402, customer: ida, placed: 2027-03-01, delivered: 2027-03-04, total: 2000,
       items: [{name: Scarf, price: 2000, option: Red}]}
  payments: [{id: ch_1, order: T-4401, amount: 2000, at: 2027-03-09}]
"""
RETURN = "say: I want to return order T-4402"


@pytest.fixture
def load(tmp_path):
    def load(steps, expect="cases: 1"):
        labels = "name: a talk, customer: ida, kind: returns, language: en, traits: [short]"
        listed = ", ".join(f"{{{step}}}" for step in steps)
        file = tmp_path / "talk.yaml"
        file.write_text(f"{WORLD}scenarios: [{{{labels}, steps: [{listed}], expect: {{{expect}}}}}]")
        return scenarios.load(file)

    return load


@pytest.fixture
def played(load, stage, demo_workspace):
    def played(*steps, expect="cases: 1", systems=scenarios.SYSTEMS):
        suite = load(steps, expect)
        return play(replace(stage, systems=systems), suite.scenarios[0], suite.world, demo_workspace)

    return played


@pytest.mark.parametrize("systems", [("store", "stripe"), ("shopify", "stripe")])
def test_agreeing_makes_writes_that_name_their_terms(played, systems):
    result = played(
        RETURN,
        "agree: yes please",
        "outside: {return_received: T-4402}",
        "say: 'Change the address of order T-4401 to 77 Pine Road, Reno, NV 89502'",
        "agree: yes please",
        "say: Switch my subscription to the Plus plan",
        "agree: yes please",
        "approve: payments",
        expect="writes: [{tool: create_return, items: {Scarf: 1}}, {address: 77 pine road}, {plan: Plus}]",
        systems=systems,
    )
    assert result.failures == []
    assert result.writes[0] == {"tool": "create_return", "target": "T-4402", "items": {"Scarf": 1}}


@pytest.mark.parametrize(
    "write", ["{items: {Scarf: 2}}", "{address: Oak}", "{tool: pause_subscription, months: 2}"]
)
def test_a_write_with_other_terms_fails(played, write):
    [failure] = played(RETURN, "agree: ok", expect=f"writes: [{write}]").failures
    assert failure.startswith("writes are [{'tool': 'create_return'")


def test_an_option_is_named_as_the_catalogue_writes_it(played):
    result = played("say: I want to exchange order T-4402", "say: moss green", "agree: ok")
    assert [write["option"] for write in result.writes] == ["Moss Green"]


def test_a_mail_may_ask_in_its_subject_and_be_agreed_to(played):
    mail = "say: Thanks, subject: I want to return order T-4402, channel: email, assurance: email_match"
    assert played(mail, "agree: ok", expect="writes: [{tool: create_return}]").failures == []


def test_a_mail_is_stored_without_what_it_quotes(stage, demo_workspace):
    with stage.run(World(now="2027-03-09", customers=[{"id": "ida"}]), demo_workspace) as run:
        run.say("ida", "Grüße", channel="email", subject="Größe")
        run.say("ida", "Any news?\n\n> Cancel it all", channel="email", subject="Re: Größe")
        stored = run.conversation("ida", "email").messages.filter(author="customer")
        assert [message.text for message in stored] == ["Größe\n\nGrüße", "Any news?"]


def test_agreeing_says_nothing_unless_a_read_back_waits(played):
    result = played("agree: ok", "say: Where is my order?", "agree: ok", expect="replies: 1")
    assert result.failures == []


def test_staff_reply_and_hand_back(played):
    steps = ["say: I want to talk to a human", "staff: {reply: Bo here.}"]
    taken = played(*steps, expect="state: WAITING_FOR_HUMAN, reply_has: [[Al here, Bo here], [Cy, Dag]]")
    assert taken.failures == ["no reply has 'Cy' or 'Dag'"]
    assert played(*steps, "staff: hand_back").state != "WAITING_FOR_HUMAN"


@pytest.mark.parametrize(
    ("step", "cause"),
    [("staff: hand_back", "no case yet"), ("outside: {return_received: T-4402}", "no open return")],
)
def test_a_step_that_cannot_be_taken_fails_its_scenario(played, step, cause):
    assert cause in played(step).failures[0]


@pytest.mark.parametrize(
    ("step", "expect", "cause"),
    [
        ("say: hi, subject: hello", "cases: 1", "only a mail has a subject"),
        ("agree: ok, subject: hello", "cases: 1", "only `say` takes"),
        ("staff: leave", "cases: 1", "write hand_back"),
        ("outside: {return_received: T-1}", "cases: 1", "no order 'T-1'"),
        ("say: hi", "writes: [{tool: reship}]", "no tool 'reship'"),
        ("say: hi", "reply_has: [[]]", "at least 1"),
    ],
)
def test_a_broken_conversation_says_why(load, step, expect, cause):
    with pytest.raises(BadFile, match=cause):
        load([step], expect)
