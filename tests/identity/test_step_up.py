import re
from dataclasses import replace
from datetime import timedelta
from urllib.parse import urlsplit

import httpx2
import pytest

from casework.channels import intake
from casework.contracts.assurance import Assurance
from casework.contracts.ports import Unavailable
from casework.identity import challenges, senders
from casework.operations import outbox, ports
from tests.console.staff import Person
from tests.worlds import ANA, TWICE, duplicate, order, payment, refunds, world

ADDRESS = "ana@example.com"
ONCE = [("pay_2", 4900)]


@pytest.fixture
def desk(open_desk):
    return open_desk(duplicate())


def visitor(desk, *texts, channel="chat"):
    """A new anonymous conversation. Returns how to write more in it, which gives the latest reply."""
    conversation = intake.start_conversation(
        desk.tenant.id, channel=channel, assurance=Assurance.UNVERIFIED, customer_id=""
    )

    def write(*texts):
        for text in texts:
            intake.receive(conversation, text)
            desk.work()
        return conversation.messages.last().text

    write(*texts)
    return write


def code(desk):
    return re.search(r"\d{6}", desk.step_up_mail[-1].text)[0]


def wrong(desk):
    return f"{(int(code(desk)) + 1) % 1_000_000:06}"


def link(desk):
    return desk.stage.url + urlsplit(re.search(r"http\S+", desk.step_up_mail[-1].text)[0]).path


def mail(desk, text):
    desk.say(ANA, text, channel="email", assurance="email_match")


def test_after_the_code_the_case_goes_on_without_anything_being_repeated(desk):
    write = visitor(desk, TWICE, "It is ANA@example.com")
    assert (refunds(desk), [m.address for m in desk.step_up_mail]) == ([], [ADDRESS])
    assert code(desk) not in " ".join(desk.replies)
    assert "$49.00" in write(f"the code is {code(desk)[:3]} {code(desk)[3:]}")
    assert (refunds(desk), [(case.state, case.contact.customer_id) for case in desk.cases]) == (
        ONCE,
        [("RESOLVED", ANA)],
    )


def test_the_answers_are_the_same_whether_or_not_the_address_is_known(desk):
    known, unknown = visitor(desk, TWICE), visitor(desk, TWICE)
    assert known(ADDRESS) == unknown("nobody@example.com").replace("nobody", "ana")
    assert known(wrong(desk)) == unknown(wrong(desk))
    assert len(desk.step_up_mail) == 1


def test_three_wrong_codes_end_with_a_person_and_the_right_one_no_longer_works(desk):
    visitor(desk, TWICE, ADDRESS)(wrong(desk), wrong(desk), wrong(desk), code(desk))
    assert (refunds(desk), [case.state for case in desk.cases]) == ([], ["WAITING_FOR_HUMAN"])
    assert "49.00" not in " ".join(desk.replies)


def test_a_code_is_good_for_ten_minutes_and_a_late_one_gets_a_new_code(desk):
    write = visitor(desk, TWICE, ADDRESS)
    desk.wait(timedelta(minutes=10))
    write(code(desk))
    assert (refunds(desk), len(desk.step_up_mail)) == ([], 2)
    write(code(desk))
    assert refunds(desk) == ONCE


def test_a_code_works_only_in_the_chat_that_asked_for_it(desk):
    stranger = visitor(desk, TWICE, "ben@example.com")
    visitor(desk, TWICE, ADDRESS)
    stranger(code(desk))
    assert refunds(desk) == []


def test_proving_ones_own_address_opens_nobody_elses_order(desk):
    assert "49.00" not in visitor(desk, TWICE, "ben@example.com")(code(desk))
    assert refunds(desk) == []


def test_an_address_gets_only_so_many_codes_and_strangers_cannot_use_up_its_links(desk):
    most = challenges.ADDRESS_LIMITS[timedelta(hours=1)]
    for _ in range(most + 1):
        visitor(desk, f"{TWICE}. I am {ADDRESS}")
    assert (len(desk.step_up_mail), desk.cases[-1].state) == (most, "WAITING_FOR_HUMAN")
    desk.say(ANA, TWICE, channel="api", assurance="email_match")
    assert len(desk.step_up_mail) == most + 1


def test_a_visitor_can_try_only_so_many_addresses(desk):
    visitor(desk, TWICE, *(f"guess{n}@example.com" for n in range(challenges.VISITOR_LIMIT)), ADDRESS)
    assert (desk.step_up_mail, desk.cases[0].state) == ([], "WAITING_FOR_HUMAN")


def test_a_step_up_joins_the_case_that_the_customer_already_has(open_desk):
    desk = open_desk(duplicate(21000))
    desk.say(ANA, TWICE)
    visitor(desk, TWICE, ADDRESS)(code(desk))
    desk.decide("tier2")
    first, second = desk.cases
    assert (refunds(desk), first.state, second.state, second.related) == (
        [("pay_2", 21000)],
        "RESOLVED",
        "CLOSED",
        first,
    )


def test_a_guest_proves_the_address_on_the_order(open_desk):
    guest = {"customer": None}
    payments = [payment("pay_1", **guest), payment("pay_2", after=2, **guest)]
    desk = open_desk(world(orders=[order(email="gil@example.com", **guest)], payments=payments))
    visitor(desk, TWICE, "gil@example.com")(code(desk))
    assert refunds(desk) == ONCE


def test_an_address_that_two_customers_share_proves_neither(open_desk):
    desk = open_desk(duplicate(customers=[{"id": id, "email": ADDRESS} for id in (ANA, "cus_twin")]))
    visitor(desk, TWICE, ADDRESS)
    assert (desk.step_up_mail, senders.customer_for(desk.tenant.id, ADDRESS)) == ([], "")


def test_without_a_mail_server_no_code_is_promised(desk):
    with ports.using(replace(ports.wired(), sends_mail=False)):
        visitor(desk, TWICE)
    assert desk.cases[0].state == "WAITING_FOR_HUMAN"


def test_a_link_shows_its_request_and_acts_once_on_the_button_alone(desk):
    visitor(desk, f"{TWICE} <script>alert(1)</script> I am {ADDRESS}", channel="email")
    page = httpx2.get(link(desk))
    desk.work()
    assert (f"{TWICE} &lt;script&gt;" in page.text, refunds(desk)) == (True, [])
    assert [httpx2.post(link(desk)).status_code for _ in range(2)] == [200, 410]
    desk.work()
    assert (refunds(desk), "$49.00" in desk.replies[-1]) == (ONCE, True)


def test_a_link_dies_when_its_request_changes_or_its_day_is_over(desk):
    mail(desk, TWICE)
    first = link(desk)
    mail(desk, "Please refund all of ORD-1001")
    assert httpx2.post(first).status_code == 410
    desk.wait(timedelta(hours=24))
    assert httpx2.post(link(desk)).status_code == 410


def test_a_link_raises_its_own_request_and_no_later_one(desk):
    mail(desk, TWICE)
    desk.verify(ADDRESS)
    mail(desk, "Please refund all of ORD-1001")
    desk.decide("payments")
    assert (refunds(desk), desk.cases[-1].state) == (ONCE, "WAITING_FOR_CUSTOMER")


def test_a_settlement_still_reaches_the_address_that_a_link_proved(desk):
    mail(desk, TWICE)
    desk.verify(ADDRESS)
    mail(desk, TWICE)
    desk.shop.settle_refund("pay_2", "succeeded")
    desk.work()
    assert "$49.00" in desk.replies[-1]


def test_the_answer_to_unverified_mail_goes_to_the_address_on_file_and_not_to_its_sender(desk):
    write = visitor(desk, f"{TWICE}. My address is {ADDRESS}", channel="email")
    desk.verify(ADDRESS)
    assert (refunds(desk), "$49.00" in desk.replies[-1]) == (ONCE, True)
    assert "49.00" not in write("And what happened to my money?")


@pytest.mark.parametrize(("channel", "secret"), [("chat", r"\d{6}"), ("email", r"/confirm/\S+")])
def test_a_code_or_link_that_could_not_be_sent_stays_out_of_the_console(desk, channel, secret):
    def refuse(message):
        desk.deliver(message)
        if message.address:
            raise Unavailable("the mail server is down")

    with ports.using(replace(ports.wired(), deliver=refuse)):
        visitor(desk, f"{TWICE}. My address is {ADDRESS}", channel=channel)
        hidden, case = re.search(secret, desk.step_up_mail[-1].text)[0], desk.cases[0]
        admin = Person(desk.staff("admin", "agent"))
        assert outbox.undelivered(case)
        assert hidden not in admin.reads("case", case.id)
        desk.wait(timedelta(minutes=25))
        assert hidden not in admin.reads("case", case.id) + admin.reads("inbox")
