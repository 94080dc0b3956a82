"""An action that is asked for by mail is read back once, and the yes to that mail is also the proof."""

from dataclasses import replace
from datetime import timedelta

import pytest

from casework.operations import ports
from tests.worlds import ANA, NOW, TWICE, duplicate, order, payment, refunds, world

ADDRESS = "ana@example.com"
ONCE = [("pay_2", 4900)]


@pytest.fixture
def desk(open_desk):
    return open_desk(duplicate())


def mail(desk, *texts):
    desk.say(ANA, *texts, channel="email", assurance="email_match")


def answer(desk, text, to=-1):
    desk.answer(desk.conversation(ANA, "email", "email_match"), text, desk.step_up_mail[to])


def test_a_refund_that_chat_would_just_make_is_read_back_with_its_amount(desk):
    mail(desk, TWICE)
    (read_back,), (stored,) = desk.step_up_mail, desk.replies
    assert ("Refund $49.00 for ORD-1001" in stored, refunds(desk)) == (True, [])
    assert read_back.secret not in stored
    answer(desk, "Yes please")
    assert (refunds(desk), desk.cases[0].state, len(desk.replies)) == (ONCE, "RESOLVED", 2)


@pytest.mark.parametrize(
    ("request_", "yes"),
    [("Me han cobrado dos veces el pedido ORD-1001", "Sí"), ("ORD-1001 wurde doppelt abgebucht", "Ja")],
)
def test_the_read_back_is_in_the_customers_language(desk, request_, yes):
    mail(desk, request_)
    assert ("49,00" in desk.replies[0], "Refund" in desk.replies[0]) == (True, False)
    answer(desk, yes)
    assert refunds(desk) == ONCE


def test_a_yes_without_the_secret_does_nothing_and_spoils_nothing(desk):
    mail(desk, TWICE)
    mail(desk, "Yes")
    assert (refunds(desk), "$49.00" in desk.replies[-1]) == ([], True)
    answer(desk, "Yes", to=0)
    assert refunds(desk) == ONCE


def test_a_plain_yes_cannot_ride_on_a_reply_that_has_the_secret(desk, monkeypatch):
    mail(desk, TWICE)
    with monkeypatch.context() as patch:
        patch.setattr(desk, "work", lambda: None)  # both arrive before either is read
        answer(desk, "Thanks")
    mail(desk, "Yes")
    assert refunds(desk) == []


def test_a_reply_that_is_no_yes_uses_the_secret_up(desk):
    mail(desk, TWICE)
    answer(desk, "Maybe")
    answer(desk, "Yes", to=0)
    assert refunds(desk) == []
    answer(desk, "Yes")
    assert refunds(desk) == ONCE


def test_a_late_yes_gets_a_new_read_back(desk):
    mail(desk, TWICE)
    desk.wait(timedelta(hours=24))
    answer(desk, "Yes")
    assert (refunds(desk), len(desk.step_up_mail)) == ([], 2)


def test_two_actions_each_need_their_own_yes(open_desk):
    orders = [order(), order("ORD-1002", status="processing")]
    payments = [payment("pay_1"), payment("pay_2", after=2), payment("pay_3", order="ORD-1002")]
    desk = open_desk(world(orders=orders, payments=payments))
    mail(desk, f"{TWICE}. Also, please cancel my order ORD-1002.")
    answer(desk, "Yes")
    answer(desk, "Yes", to=0)
    assert refunds(desk) == ONCE
    answer(desk, "Yes")
    assert refunds(desk) == [*ONCE, ("pay_3", 4900)]


def test_a_return_that_was_agreed_by_mail_is_refunded_with_no_second_yes(open_desk):
    desk = open_desk(world(orders=[order(status="delivered", delivered=NOW)], payments=[payment("pay_1")]))
    mail(desk, "I want to return order ORD-1001")
    answer(desk, "Yes")
    desk.shop.receive_return("ORD-1001")
    desk.wait(timedelta(days=2))
    assert (refunds(desk), len(desk.step_up_mail)) == ([("pay_1", 4900)], 1)


def test_a_marketing_opt_out_needs_no_yes(desk):
    mail(desk, "Please unsubscribe me from your newsletter")
    assert ([write.tool for write in desk.shop.writes], desk.step_up_mail) == (["stop_marketing"], [])


def test_a_yes_does_not_stand_in_for_an_approval(open_desk):
    desk = open_desk(duplicate(21000))
    mail(desk, TWICE)
    answer(desk, "Yes")
    assert refunds(desk) == []
    desk.decide("tier2")
    assert (refunds(desk), "$210.00" in desk.replies[-1]) == ([("pay_2", 21000)], True)


def test_a_program_that_passes_mail_on_never_sees_the_secret(desk):
    desk.say(ANA, TWICE, channel="api", assurance="email_match")
    desk.say(ANA, "Yes", channel="api", assurance="email_match")
    assert (refunds(desk), "/confirm/" in " ".join(desk.replies)) == ([], False)
    desk.verify(ADDRESS)
    assert refunds(desk) == ONCE


def test_without_a_mail_server_nothing_is_read_back(desk):
    with ports.using(replace(ports.wired(), sends_mail=False)):
        mail(desk, TWICE)
    assert (desk.cases[0].state, "Shall I" in " ".join(desk.replies)) == ("WAITING_FOR_HUMAN", False)
