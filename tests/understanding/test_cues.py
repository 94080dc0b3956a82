import pytest

CLEAR_YES = [
    "yes please", "Confirm", "that's right", "ok", "sí", "ja bitte", "oui, annulez", "sim, pode cancelar",
    "yes, cancel it", "yes, cancel ORD-1", "Yes, go ahead and cancel it. Thanks!", "👍",
]  # fmt: skip
CLEAR_NO = [
    "no", "no thanks", "yes well actually no, keep it", "keep it", "please don't cancel", "nein", "não",
    "non merci", "mejor no", "that's not right",
]  # fmt: skip
NEITHER = [
    "maybe", "yes but send it to 4 Elm Road", "yes if it's free", "ok thanks, and where is my other order?",
    "thanks", "ok thanks", "yes?", "yes, cancel the other one", "yes, cancel ORD-1 and ORD-2", "si es gratis",
    "yeah right", "please correct it", "ok, cancel that", "no idea", "No refund has arrived", "yes 👎",
    "yes, not that one", "I guess so", "yes tomorrow", "yes, refund $500",
]  # fmt: skip


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        (reply, answer)
        for answer, some in [("yes", CLEAR_YES), ("no", CLEAR_NO), (None, NEITHER)]
        for reply in some
    ],
)
def test_only_a_clear_and_whole_yes_is_a_yes(read, reply, answer):
    assert read(reply).answer == answer


def test_a_yes_taken_back_in_the_next_message_is_a_no(read):
    assert read("yes", "wait no").answer == "no"


@pytest.mark.parametrize(
    "message",
    [
        "could I speak with somebody please",
        "AGENT",
        "My order is late again and frankly I need a real person to look at it",
        "I'm sick of this bot",
        "quiero hablar con un agente",
        "Ich möchte bitte mit einer Mitarbeiterin sprechen",
        "je voudrais parler à un conseiller",
        "preciso falar com um atendente",
        "voglio parlare con un operatore",
        "ik wil een medewerker spreken",
        "соедините меня с оператором",
        "我要转人工",
    ],
)
def test_a_request_for_a_person_is_heard_in_any_language(read, message):
    assert read(message).wants_person


@pytest.mark.parametrize(
    "message",
    [
        "I don't need a human, just tell me where my order is",
        "The agent I spoke to promised a refund",
        "my manager needs a copy of the invoice",
        "I'll talk to my manager and get back to you",
        "I need a manager role for my teammate",
        "no quiero hablar con un agente",
    ],
)
def test_a_person_who_is_only_mentioned_is_not_asked_for(read, message):
    assert not read(message).wants_person


def test_a_complaint_about_our_answer_is_told_from_one_about_the_goods(read):
    assert read("You haven't answered my question").dissatisfied
    assert read("eso no es lo que pregunté").dissatisfied
    assert not read("The colour is not what I asked for").dissatisfied


def test_sarcasm_is_not_thanks(read):
    assert read("lovely, thank you!").intent == "thanks"
    for message in ["Great, thanks for nothing", "gee, thanks", "thanks but that didn't help"]:
        assert read(message).intent != "thanks"
        assert read(message).sentiment == "frustrated"


@pytest.mark.parametrize(
    ("message", "sentiment", "urgency"),
    [
        ("Do you ship to Spain?", "neutral", "low"),
        ("Your prices are a disgrace, do you ship to Spain?", "angry", "normal"),
        ("Where is my order?", "neutral", "normal"),
        ("Where is my order? It's not urgent, thanks", "positive", "normal"),
        ("Where is my order? I need it by Friday", "neutral", "high"),
        ("It seems I was billed twice", "neutral", "high"),
        ("Please cancel my order", "neutral", "high"),
        ("My account was hacked", "neutral", "urgent"),
    ],
)
def test_urgency_follows_what_is_at_stake_more_than_tone(read, message, sentiment, urgency):
    assert (read(message).sentiment, read(message).urgency) == (sentiment, urgency)


@pytest.mark.parametrize(
    ("message", "topic"),
    [
        ("the kettle burned my hand", "injury"),
        ("me he quemado con la lámpara", "injury"),
        ("Mein Sohn hat sich daran verletzt", "injury"),
        ("I don't want to live any more", "self_harm"),
        ("j'ai envie de mourir", "self_harm"),
        ("eu quero morrer", "self_harm"),
        ("Two JOURNALISTS are asking me about this", "press"),
        ("this price is killing me", ""),
        ("a burnt orange rug", ""),
        ("to add insult to injury, it was late", ""),
        ("the chair has a broken leg", ""),
    ],
)
def test_sensitive_topics_are_told_from_figures_of_speech(read, message, topic):
    assert read(message).sensitive_topic == topic
