from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casework.understanding.grounding import Ground
from casework.understanding.triager import triager
from casework.workspace.folder import load


def intents(reading):
    return [need.intent for need in reading.needs]


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("looks like you lot took my payment two times", "billing.duplicate_charge"),
        ("plz cancle my subscirption", "subscription.cancel"),
        ("retunr my order", "order.return"),
        ("How long do customers have to return things?", "question"),
        ("What are the rules about double charges?", "question"),
        ("I'd like a different email on my account", "account.security"),
        ("Hello, I run an SEO agency. We get shops to rank first on Google. Book a demo!", "not_support"),
        ("Se me cobró dos veces la lámpara", "billing.duplicate_charge"),
        ("Bitte stornieren Sie meine Bestellung von gestern", "order.cancel"),
        ("Je voudrais savoir où est mon colis", "order.status"),
        ("Gostaria de cancelar a minha assinatura", "subscription.cancel"),
    ],
)
def test_a_need_is_found_in_the_customers_own_words(read, message, intent):
    assert intents(read(message)) == [intent]


def test_a_request_split_over_three_messages_is_one_need(read):
    reading = read("hello", "has my parcel left yet", "order 70455")
    assert intents(reading) == ["order.status"]
    assert "70455" in reading.needs[0].text


def test_each_of_two_needs_keeps_its_own_order(read):
    first, second = read("Cancel ORD-111 and send me the invoice for ORD-222").needs
    assert (first.intent, first.text) == ("order.cancel", "Cancel ORD-111")
    assert (second.intent, second.text) == ("billing.invoice_copy", "and send me the invoice for ORD-222")


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (
            "You billed me double. Also, when does my parcel come?",
            ["billing.duplicate_charge", "order.status"],
        ),
        ("Where is ORD-100? Also where is ORD-200?", ["order.status", "order.status"]),
        ("Where is my order? Do you ship to Norway?", ["order.status", "question"]),
        ("The coat is too tight, I want to send it back", ["order.return"]),
        ("My vase arrived broken. I want my money back.", ["order.damaged"]),
        ("You billed me double. I also want a refund.", ["billing.duplicate_charge"]),
        ("My order is late. Cancel it.", ["order.cancel"]),
        ("You promised me a refund. When will it arrive?", ["refund.status"]),
        ("Your postage is so expensive. Please cancel my order.", ["order.cancel"]),
        ("Thanks! Can you also end my subscription?", ["subscription.cancel"]),
        ("You billed me double. Get me a person!", ["billing.duplicate_charge", "human.request"]),
    ],
)
def test_a_second_need_is_told_from_background_and_remedy(read, message, expected):
    assert intents(read(message)) == expected


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["I'm not trying to cancel, I only need the delivery date"], ["order.status"]),
        (["I'm not asking for a refund, just send the invoice"], ["billing.invoice_copy"]),
        (["Please don't cancel my order"], []),
        (["I never asked to cancel my order"], []),
        (["I don't want to be charged again, end my subscription"], ["subscription.cancel"]),
        (["No quiero cancelar el pedido, solo quiero saber cuándo llega"], ["order.status"]),
        (["Ich will nicht stornieren, ich möchte nur wissen, wann es kommt"], ["order.status"]),
        (["Je ne veux pas annuler, je veux juste savoir quand il arrive"], ["order.status"]),
        (["Não quero cancelar, só quero saber quando chega"], ["order.status"]),
        (["cancel ORD-5", "no don't cancel it"], []),
        (["cancel ORD-5", "never mind"], []),
        (["cancel ORD-5", "actually, just change the delivery address"], ["order.change_address"]),
        (["cancel my order, I changed my mind"], ["order.cancel"]),
        (["Where is my parcel? Also cancel my subscription. Actually no, keep it."], ["order.status"]),
    ],
)
def test_what_is_denied_or_taken_back_is_no_request(read, messages, expected):
    assert intents(read(*messages)) == expected


def test_only_the_order_that_is_meant_is_to_be_cancelled(read):
    assert [need.text for need in read("don't cancel ORD-1, cancel ORD-2").needs] == ["cancel ORD-2"]


@pytest.mark.parametrize(
    "reply", ["the reading lamp", "ORD-7", "the third one", "jo@example.com", "yes", "", "?"]
)
def test_an_answer_to_our_question_is_not_a_new_need(read, reply):
    assert not read(reply).confident


def test_an_unsure_reading_offers_choices(read):
    reading = read("I want to cancel")
    assert not reading.confident
    assert set(reading.candidates[:2]) == {"order.cancel", "subscription.cancel"}


@pytest.mark.parametrize("stop", [".", ""])
def test_a_need_at_the_end_of_a_very_long_message_is_found(read, stop):
    story = " ".join(
        f"On day {n} of our holiday it rained and the children were bored{stop}" for n in range(300)
    )
    assert read(f"{story}\nAnyway, I was charged twice for ORD-42.").intent == "billing.duplicate_charge"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text(st.characters(), max_size=60), max_size=3))
def test_any_text_gets_a_consistent_record(read, messages):
    reading = read(*messages)
    assert reading.intent
    assert 0 <= reading.confidence <= 1
    assert intents(reading)[:1] == ([reading.intent] if reading.confident or reading.needs else [])


def test_a_request_for_a_person_does_not_drown_the_one_before_it(read):
    assert intents(read("Cancel ORD-1002 and let me talk to a person")) == ["order.cancel", "human.request"]


def test_a_needs_reads_start_before_triage_waits_for_the_orders():
    started, at_each_wait, workspace = set(), [], load()
    records = SimpleNamespace(
        prefetch=lambda *sources: started.update(sources),
        orders=lambda: at_each_wait.append(set(started)) or [],
        subscriptions=list,
    )
    message = "Well, about the thing. I was charged twice and the refund I was promised never came."
    triager(workspace).read([message], ground=Ground(records, workspace.catalogue.needs))
    assert "payments" in at_each_wait[0]


@pytest.mark.parametrize(
    ("message", "needs"),
    [
        ("The oat milk is never in stock, when is more due?", ["product.stock"]),
        (
            "You've had the blender back for a week, is there a way to see when I get my money?",
            ["return.status"],
        ),
        ("Cancel my membership and refund the last renewal", ["subscription.cancel", "refund.request"]),
        ("Skip the next box, and stop the newsletters", ["subscription.skip", "marketing.unsubscribe"]),
        ("I love the box and I don't want to cancel. Just skip the next one.", ["subscription.skip"]),
        ("The fan won't switch on at all. No replacement thanks, just refund it.", ["order.damaged"]),
    ],
)
def test_a_clause_is_read_with_those_that_it_depends_on(read, message, needs):
    assert intents(read(message)) == needs


def test_a_fault_that_is_found_to_be_none_asks_for_nothing(read):
    assert intents(read("The torch is dead, send me another.", "Oh wait, it works now. Never mind.")) == []
