import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import transaction
from django.test import override_settings

from casework.api import keys as api_keys
from casework.cases import history
from casework.cases.models import Case, Contact, name_digests
from casework.channels import tickets as old_tickets
from casework.channels.email.models import Position, digest
from casework.contracts.errors import CaseworkError
from casework.custody import aftermath, chores, erasure, holdings, people, record, retention
from casework.custody.models import Erasure
from casework.identity import challenges
from casework.knowledge import gaps
from casework.operations.models import Operation
from casework.tenants.models import Key
from casework.tenants.sealed import Personal
from casework.workspace import config, releases, tickets
from tests import worlds
from tests.console.staff import Person
from tests.custody.traces import faults, settle, tables_holding
from tests.email import mails
from tests.widget.chats import Chat, code, http
from tests.worlds import ANA, BEN, TWICE, duplicate, refunds

ADDRESS = "ana@example.com"
# Sealed, but under a key of their own, and about no customer.
NOT_CUSTOMERS = {"api.Endpoint", "email.Mailbox"}


def test_every_table_that_could_hold_something_of_a_customer_is_accounted_for():
    models, linked = set(apps.get_models()), {Contact}
    while more := {
        model
        for model in models - linked
        if any(field.related_model in linked for field in model._meta.concrete_fields)
    }:
        linked |= more
    sealed = {model for model in models if issubclass(model, Personal)}
    named = {holding.model for holding in holdings.HOLDINGS} | holdings.IMPERSONAL
    assert {model._meta.label for model in (linked | sealed) - named} == NOT_CUSTOMERS


def erase(desk, who):
    return erasure.ask(people.find(desk.tenant.id, who), actor=desk.actor)


@override_settings(MAIL_IS_SET_UP=True)
def test_a_customer_who_used_every_channel_is_exported_whole_and_then_found_nowhere(
    office, casework, tmp_path
):
    desk, tenant = office.desk, office.desk.tenant
    admin = Person(desk.staff("admin", "agent", "finance"))
    api = {"Authorization": f"Bearer {api_keys.add('desk', api_keys.SCOPES, actor=desk.actor)}"}

    def call(method, path, **more):
        return http.request(
            method, f"{desk.stage.url}/api/v1/{path}", headers=api | more.pop("also", {}), **more
        )

    office.receive(
        mails.attach(
            mails.mail(f"{mails.WHERE} Quokka", Subject="Narwhal"), "ocelot.pdf", mails.PDF + b"Pangolin"
        ),
        mails.mail("I want to speak to a person. Axolotl", checks=None),
        mails.mail("Buy cheap backlinks and SEO services for your website today, Wombat", checks=None),
        mails.mail("I want to speak to a person. Bens own words", sender="ben@example.com"),
    )
    signed_in = Chat(desk, ANA).say(f"{TWICE}. Marmot", "Please change my name to Zebulon Quill")
    refunded = Operation.of(tenant.id).get(tool="refund_payment").case
    with transaction.atomic():
        gaps.record(refunded, "Do you sell tapirs?", region="US", actor=desk.actor)
    signed_in.rate(refunded, "solved", "true")
    proved = Chat(desk).say(f"{mails.WHERE} Capybara", ADDRESS)
    proved.say(code(desk))
    Chat(desk).say(f"{mails.WHERE} Jerboa", ADDRESS)  # never proved
    posted = {"text": "A person please. Kakapo", "customer_id": ANA, "assurance": "authenticated_session"}
    conversation = call("POST", "messages", json=posted, also={"Idempotency-Key": ADDRESS}).json()[
        "conversation_id"
    ]
    desk.work()
    with_person = Case.objects.get(conversation=conversation)
    admin.does("note", with_person.id, text="Chinchilla")
    admin.does("reply", with_person.id, text="Numbat")
    settle(desk, "pay_2")
    assert [write.tool for write in desk.shop.writes] == ["refund_payment", "update_profile"]

    theirs = [ANA, ADDRESS, "Reyes", "Zebulon", "Quokka", "Narwhal", "ocelot", "Axolotl", "Wombat", "Marmot"]
    theirs += ["tapirs", "Capybara", "Kakapo", "Chinchilla", "Numbat"]
    hashes = [
        digest(tenant.id, ADDRESS),
        challenges.address_digest(ADDRESS),
        *name_digests(tenant.id, ADDRESS),
    ]
    needles = [*theirs, "Pangolin", "Jerboa", *hashes]
    assert set(tables_holding(tenant, needles)) == set(needles)

    casework("customers", "export", ADDRESS.upper(), tmp_path / "ana.zip", "--tenant", tenant.slug)
    with ZipFile(tmp_path / "ana.zip") as exported:
        text, (file,) = exported.read("customer.json").decode(), exported.namelist()[1:]
        assert exported.read(file).endswith(b"Pangolin")
    assert [needle for needle in theirs if needle not in text] == []
    assert [other for other in ("Bens own words", "Jerboa", f" {code(desk)}") if other in text] == []
    download = admin.get("/console/customers/", {"who": refunded.reference.lower(), "export": ""})
    assert (
        json.loads(ZipFile(BytesIO(download.content)).read("customer.json"))["cases"]
        == json.loads(text)["cases"]
    )

    her_keys = Contact.of(tenant.id).exclude(customer_id=BEN).values_list("key", flat=True)
    her_keys = list(her_keys)
    assert "Erase Zebulon Quill" in admin.reads("customers", who=ANA)
    assert "Tick the box" in admin.is_refused("erase", who=ANA)
    with record.kept_in(tmp_path):
        admin.does("erase", who=ANA, sure="yes")
    assert tables_holding(tenant, needles) == {}
    assert not Key.objects.filter(id__in=her_keys).exists()
    assert [needle for needle in needles if needle in (tmp_path / record.NAME).read_text()] == []
    assert set(tables_holding(tenant, ["Bens own words", BEN])) == {"Bens own words", BEN}

    # What is left can be read everywhere, and nothing can be added to it.
    for case in desk.cases:
        assert ("has been erased" in admin.reads("case", case.id)) == (case.contact.customer_id != BEN)
        assert call("GET", f"cases/{case.id}/packet").status_code == 200
    assert "Erased customer" in admin.reads("inbox", view="all")
    assert "$49.00" in admin.reads("register").replace("USD ", "$")
    assert "Nothing is held" in admin.reads("customers", who=ANA)
    for action in ("note", "reply", "take_over"):
        assert "erased" in admin.is_refused(action, with_person.id, text="Chinchilla")
    assert call("POST", "messages", json=posted | {"conversation_id": conversation}).status_code == 409
    assert (signed_in.texts, proved.status) == ([], 401)

    # Nor do the bank, the clock or a mailbox that is read from its start bring anything back.
    desk.shop.settle_refund("pay_2", "failed", 0)
    Position.of(tenant.id).update(last_uid=0)
    office.receive()
    desk.wait(timedelta(days=2))
    assert (tables_holding(tenant, needles), faults(tenant)) == ({}, [])

    earlier = len(desk.cases)
    assert "ORD-1001" in Chat(desk, ANA).say(mails.WHERE).texts[-1]
    assert [case.contact.cases.count() for case in desk.cases[earlier:]] == [1]


def test_an_erasure_waits_for_an_approval_an_unknown_outcome_and_a_pending_refund(open_desk, casework):
    desk = open_desk(duplicate(21200))
    desk.say(ANA, TWICE)
    assert casework("customers", "erase", ANA, "--tenant", desk.tenant.slug, input="n\n").exit_code == 1
    assert not Erasure.of(desk.tenant.id).exists()
    for _ in range(2):
        asked = casework("customers", "erase", ANA, "--yes", "--tenant", desk.tenant.slug)
        assert (asked.exit_code, desk.cases[0].reference in asked.output) == (1, True)

    desk.shop.inject("refund", "timeout_before_effect")
    desk.decide("tier2")
    chores.finish_erasures()
    assert Erasure.of(desk.tenant.id).get().done_at is None
    Chat(desk).say(f"{TWICE}. Jerboa", ADDRESS)  # she writes again while it waits
    desk.wait(timedelta(minutes=5))
    chores.finish_erasures()
    assert Erasure.of(desk.tenant.id).get().done_at is None
    settle(desk, "pay_2")
    chores.finish_erasures()
    assert refunds(desk) == [("pay_2", 21200)]
    assert tables_holding(desk.tenant, [ANA, ADDRESS, "billed me", "Jerboa"]) == {}
    assert "Refund payment: pay_2" in Person(desk.staff("agent")).reads("case", desk.cases[0].id)


def test_an_erasure_waits_while_money_is_owed_says_so_on_both_pages_and_can_be_called_off(
    open_desk, casework
):
    desk = open_desk(duplicate())
    admin, named = Person(desk.staff("admin", "agent")), ("--tenant", desk.tenant.slug)
    desk.say(ANA, TWICE)
    desk.shop.settle_refund("pay_2", "failed")
    desk.work()
    (case,) = desk.cases
    why = f"for money that may still be owed in {case.reference}"
    assert why in admin.reads("customers", who=ANA)

    admin.does("erase", who=ANA, sure="yes")
    chores.finish_erasures()
    assert (why in admin.reads("customers"), why in admin.reads("case", case.id)) == (True, True)
    assert case.reference in admin.reads("inbox")

    first, before = Erasure.of(desk.tenant.id).get(), chores.entries()
    admin.does("call_off_erasure", first.id)
    assert "Called off" in admin.reads("customers")
    assert "to be erased" not in admin.reads("case", case.id)
    lines = [line for line in (*before, *chores.entries()) if line.id == first.id]
    assert casework("customers", "erase", ANA, "--yes", *named).exit_code == 1
    assert "Called off" in casework("customers", "call-off", ADDRESS, *named).output
    admin.does("take_over", case.id)
    admin.does("resolve", case.id, summary="Paid by bank transfer")
    desk.work()

    # A backup from while it waited does not bring it back either.
    Erasure.objects.filter(id=first.id).update(called_off_at=None)
    assert aftermath._erase_again(lines, "restore") == 0
    chores.finish_erasures()
    assert not desk.cases[0].erased

    done = erase(desk, ANA)
    assert "already done" in admin.is_refused("call_off_erasure", done.id)


def test_a_person_is_found_by_an_address_in_any_message_and_by_name_and_order(open_desk):
    desk = open_desk(duplicate())
    admin = Person(desk.staff("admin"))
    for words in (
        ["Do you sell saddles for llamas? Write to Ana@Example.com."],
        ["I want a person. This is ANA  RÉYES", "It is about order 1001, Marmot"],
        ["I want a person. Write to diana@example.com or ana@example.com.au, Jerboa"],
        ["I want a person. I am another Ana Reyes, with order 7734, Numbat"],
    ):
        Chat(desk).say(*words)
    assert "comes up in" in admin.reads("customers", who="Ana Reyes")  # who has no case of her own yet
    desk.say(ANA, mails.WHERE)
    desk.say(BEN, f"I want a person. It is a gift for {ADDRESS}, Kakapo")
    assert "llamas" in admin.reads("unanswered")

    found = people.find(desk.tenant.id, ADDRESS)
    assert len(found.claimants) == 2
    for who in ("ana reyes", "ORD-1001", "ord 1001", "#1001"):
        assert people.find(desk.tenant.id, who) == found
    for who, why in {"Reyes": "part of a name", "INV-1001": "Nothing is held"}.items():
        assert why in admin.is_refused("erase", who=who, sure="yes")

    bens = desk.cases[-1].reference
    admin.does("erase", who="Ana Reyes", sure="yes")
    assert f"other customers' cases, which stay: {bens}" in admin.reads("customers")
    needles = ["llamas", "Marmot", "Jerboa", "Numbat", "Kakapo"]
    assert set(tables_holding(desk.tenant, needles)) == {"Jerboa", "Numbat", "Kakapo"}
    assert f"it comes up in {bens}" in admin.reads("customers", who=ADDRESS)


def test_the_businesss_own_address_makes_nobodys_mail_a_persons(office):
    desk = office.desk
    address = releases.current(desk.tenant.id).config.email.address
    office.receive(mails.mail(f"I want a person. I wrote to {address} before", checks=None))
    with pytest.raises(people.NothingHeld):
        erase(desk, address)


def test_old_tickets_that_are_filed_under_a_name_go_with_their_customer(open_desk):
    desk = open_desk(duplicate())
    export = f"""id,customer,email,closed,text
        1,Mrs Reyes,{ADDRESS},2027-03-01,Quokka
        2,Cy Gone,cy@example.com,2027-03-01,Narwhal
        3,{BEN},{ADDRESS},2027-03-01,Axolotl
    """
    old_tickets.load(tickets.read(export, "f", day_first=None)[0], "f", actor=desk.actor)
    assert Case.of(desk.tenant.id).get(reference="1").contact.customer_id == ANA
    # These have no address beside them.
    for reference, under, order in (
        ("Marmot", "Ana Reyes", ""),
        ("Capybara", ADDRESS, ""),
        ("Wombat", "40771", "1001"),
        ("Jerboa", "Guest", "ORD-1001"),
        ("Numbat", "Guest", "ORD-2002"),
    ):
        words = {"note": f"{reference}s", "closed_at": desk.clock.now, "actor": desk.actor}
        history.import_case(reference, customer_id=under, subject=order, **words)

    desk.say(ANA, mails.WHERE)
    assert people.find(desk.tenant.id, "Ana Reyes") == people.find(desk.tenant.id, ANA)
    for who in (ADDRESS, "cy@example.com"):
        assert erase(desk, who).done_at
    needles = [
        "Quokka",
        "Narwhal",
        "Cy Gone",
        "Axolotl",
        "Marmots",
        "Capybaras",
        "Reyes",
        "Wombats",
        "Numbats",
    ]
    assert set(tables_holding(desk.tenant, needles)) == {"Axolotl", "Numbats"}
    with pytest.raises(people.NothingHeld, match="comes up in Jerboa"):
        erase(desk, ADDRESS)


def test_nobody_is_erased_on_a_guess(open_desk):
    twins = [{"id": id, "name": "Ana", "email": ADDRESS} for id in (ANA, "cus_twin")]
    desk = open_desk(duplicate(customers=twins))
    for customer in (ANA, "cus_twin"):
        desk.say(customer, mails.WHERE)
    desk.say("", "Hello")
    for who, why in {
        ADDRESS: "several customers",
        "": "Nothing",
        "Ana": "several customers",
        "\0\ud800": "Nothing",
    }.items():
        with pytest.raises(CaseworkError, match=why):
            erase(desk, who)
    desk.shop.inject("read_customer", "down", None)
    with pytest.raises(CaseworkError, match="Try again"):
        erase(desk, "ben@example.com")


def test_each_period_erases_its_own_and_never_what_is_open_or_still_followed(open_desk, demo_workspace):
    periods = "\n[retention]\ncase_days = 20\nvisitor_days = 5\nfile_days = 10\nbin_days = 2\n"
    desk = open_desk(duplicate(), worlds.edited(demo_workspace, "casework.toml", "", periods))
    Chat(desk, ANA).say(f"{TWICE}. Marmot").post(f"{mails.WHERE} Quokka", files=[("ocelot.pdf", mails.PDF)])
    Chat(desk, BEN).post("I want a person. Axolotl", files=[("capybara.pdf", mails.PDF)])
    Chat(desk).say("What is your returns policy? Jerboa")
    desk.say("", "Buy cheap backlinks and SEO services for your website today, Wombat", channel="email")
    words = {"Marmot", "Quokka", "ocelot", "Axolotl", "capybara", "Jerboa", "Wombat", ANA}
    settle(desk, "pay_2")
    began = desk.clock.now

    def gone_on_day(day):
        desk.clock.now = began + timedelta(days=day, minutes=day)
        desk.work()
        retention.apply(desk.tenant.id, config.Retention())
        assert set(tables_holding(desk.tenant, words)) == words  # no period, no erasure
        chores.apply_retention()
        gone = words - set(tables_holding(desk.tenant, words))
        words.difference_update(gone)
        return gone

    # Cases close after 7 idle days, and a refund is followed for 45.
    assert [gone_on_day(day) for day in (1, 2, 7, 10, 12, 27, 50)] == [
        set(),
        {"Wombat"},
        set(),
        {"ocelot"},
        {"Jerboa"},
        {"Quokka"},
        {"Marmot", ANA},
    ]
    assert Operation.of(desk.tenant.id).get(tool="refund_payment").amount == 4900
    assert faults(desk.tenant) == []


def test_a_customer_whom_retention_fails_on_keeps_no_other_from_being_erased(open_desk, monkeypatch):
    desk, tried, erase_contacts = open_desk(duplicate()), [], erasure.erase_contacts
    for _ in range(3):
        Chat(desk)

    def all_but_the_first(shifts):
        tried.extend(shift.contact.id for shift in shifts)
        assert len(tried) > 1, "a damaged row"
        erase_contacts(shifts)

    monkeypatch.setattr(erasure, "erase_contacts", all_but_the_first)
    desk.clock.now += timedelta(days=2)
    retention.apply(desk.tenant.id, config.Retention(visitor_days=1))
    desk.work()
    assert [contact.id for contact in Contact.of(desk.tenant.id) if not contact.erased] == tried[:1]
