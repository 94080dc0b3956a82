from uuid import uuid4

import pytest
from django.db import connection

from casework.cases.models import Message
from casework.channels import intake
from tests.worlds import ANA, TWICE, duplicate, refunds


@pytest.fixture
def desk(open_desk):
    return open_desk(duplicate())


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), (" \n\0", "empty"), ("x" * 20_001, "most is 20,000")],
    ids=["empty", "blank", "long"],
)
def test_an_empty_or_oversized_message_is_refused(desk, text, cause):
    with pytest.raises(intake.BadMessage, match=cause):
        intake.receive(desk.conversation(ANA), text)
    assert not Message.of(desk.tenant.id).exists()


def test_the_longest_message_is_still_understood(desk):
    desk.say(ANA, ("It has rained all week here. " * 700)[: 19_998 - len(TWICE)] + ". " + TWICE)
    assert refunds(desk) == [("pay_2", 4900)]


def test_a_message_sent_twice_under_one_id_is_stored_once(desk):
    message_id = uuid4()
    for _ in range(2):
        intake.receive(desk.conversation(ANA), TWICE, message_id=message_id)
    assert Message.of(desk.tenant.id).count() == 1


def test_a_card_number_is_removed_before_the_message_is_stored(desk):
    intake.receive(desk.conversation(ANA), "My card is 4242 4242 4242 4242, thanks")
    assert "4242 4242" not in Message.of(desk.tenant.id).get().text


def test_an_unverified_sender_is_anonymous_whoever_they_claim_to_be(desk):
    desk.say(ANA, TWICE)
    desk.say(ANA, TWICE, assurance="unverified")
    own, anonymous = desk.cases
    assert (anonymous.contact.customer_id, anonymous.related, own.reopen_count) == ("", None, 0)
    assert "49.00" not in desk.replies[-1]


def test_no_table_holds_the_customers_words_or_name_in_the_clear(desk):
    desk.say(ANA, f"{TWICE}. My hamster Zorblatt saw it.")
    assert refunds(desk)
    with connection.cursor() as cursor:
        for table in set(connection.introspection.table_names()) - {"workspace_release"}:
            for secret in ("Zorblatt", "Ana Reyes", "Copper kettle"):
                cursor.execute(
                    f'SELECT count(*) FROM "{table}" t WHERE t::text ~ %s',
                    [f"{secret}|{secret.encode().hex()}"],
                )
                assert (table, secret, *cursor.fetchone()) == (table, secret, 0)
