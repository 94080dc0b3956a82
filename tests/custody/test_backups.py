"""Backup, restore and rotation, by the real commands, on a database that only these tests use."""

import os
import stat
from datetime import timedelta
from io import BytesIO
from uuid import uuid4
from zipfile import ZipFile

import psycopg
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from django.conf import settings
from django.db import connection, transaction
from psycopg.conninfo import make_conninfo

from casework.api import keys as api_keys
from casework.audit import checkpoints, export, log
from casework.audit.models import Checkpoint
from casework.cases import search
from casework.contracts.actions import RefundPayment
from casework.contracts.errors import CaseworkError
from casework.contracts.money import Money
from casework.custody import aftermath, archive, record
from casework.handoff import desk as staff
from casework.operations.models import Approval, Operation
from casework.rollout import switches
from casework.site import boot, schema
from casework.tenants import keyring, keys
from casework.tenants.models import Key
from tests import worlds
from tests.custody.traces import faults, settle, tables_holding
from tests.email import mails
from tests.email.offices import NOW
from tests.worlds import ANA, BEN, TWICE, duplicate, refunds


def disconnect():
    connection.close()
    connection.close_pool()


@pytest.fixture(scope="module", autouse=True)
def own_database():
    url, name, was = os.environ["DATABASE_URL"], f"custody_{uuid4().hex}", connection.settings_dict["NAME"]

    def use(database):
        disconnect()
        connection.settings_dict["NAME"] = database

    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        use(name)
        with boot.on_database(make_conninfo(url, dbname=name), settings.SECRET_KEY, throwaway=True):
            with connection.cursor() as cursor:  # this process remembers the other database's releases by id
                cursor.execute("ALTER TABLE workspace_release ALTER id RESTART 1000000")
            yield
        use(was)
        os.environ["DATABASE_URL"] = url
        keyring.unlock(settings.SECRET_KEY)
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def stopped(casework, tmp_path):
    """Runs a command once this process, which is the installation, has let go of the database."""

    def run(*words):
        disconnect()
        return casework(*words, "--data-dir", tmp_path / "new data folder").output

    return run


def order(number):
    return f"ORD-{5000 + number}"


def refund_part(desk, number, amount=1000):
    """A part of a payment, so that the provider would accept it twice."""
    case = next(case for case in desk.cases if case.contact.customer_id == f"cus_{number}")
    call = RefundPayment(bill_id=order(number), payment_id=f"pay_{number}a", amount=Money(amount, "USD"))
    staff.run_tools(case.id, [call], confirmed=True, actor=desk.staff("agent").actor)
    desk.work()


def approve(desk, *numbers):
    waiting = Approval.of(desk.tenant.id).filter(state="waiting", plan__subject__in=map(order, numbers))
    for approval in waiting:
        staff.approve(approval.id, actor=desk.staff(approval.role).actor)
    desk.work()


def test_a_restore_repeats_no_refund_and_brings_back_nobody_who_was_erased(
    office, casework, stopped, tmp_path
):
    desk, tenant, file = office.desk, office.desk.tenant, tmp_path / "monday.backup"
    desk.shop.add(worlds.many_duplicates(7).shifted(NOW).model_copy(update={"now": NOW}))
    for number in range(7):
        desk.say(f"cus_{number}", "I would like to speak to a person")
    office.receive(mails.mail("I want to speak to a person. Marmot"))
    # 0, 4, 5 and 6 wait for approval, 1 is approved and held, 2 has no known outcome, and 3 has no plan yet.
    for number in (0, 1, 2, 4, 5, 6):
        refund_part(desk, number)
    desk.shop.inject("refund", "timeout_before_effect")
    approve(desk, 2)
    casework("stop", "refund_payment", "--tenant", tenant.slug)
    approve(desk, 1)
    assert refunds(desk) == []

    casework("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert sorted(path.name for path in tmp_path.iterdir()) == [record.NAME, file.name]
    assert settings.SECRET_KEY.encode() not in file.read_bytes()
    transcript = desk.replies

    casework("start", "refund_payment", "--tenant", tenant.slug)
    refund_part(desk, 3)
    approve(desk, 0, 3, 5, 6)
    desk.wait(timedelta(minutes=1))
    office.receive(
        mails.mail(f"{mails.WHERE} Quokka"),
        mails.mail("Hello there", sender="ben@example.com"),
    )
    assert len(office.sent) == 3
    settle(desk, "pay_6a")
    for who in (ANA, "cus_6"):
        assert casework("customers", "erase", who, "--yes", "--tenant", tenant.slug).exit_code == 0
    assert casework("customers", "erase", "cus_4", "--yes", "--tenant", tenant.slug).exit_code == 1
    made, numbers = sorted(refunds(desk)), {case.reference for case in desk.cases}
    assert made == [(f"pay_{number}a", 1000) for number in (0, 1, 2, 3, 5, 6)]

    # The database and the data folder are lost, and the provider forgets its idempotency keys.
    with connection.cursor() as cursor:
        cursor.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    desk.clock.now += timedelta(hours=30)
    assert "applied again: 2\n  Erasures that still wait for an action: 1" in stopped("restore", file)
    erased = [ANA, "cus_6", "ana@example.com", "Marmot", "Quokka"]
    assert tables_holding(tenant, erased) == {}
    assert switches.ALL in switches.thrown(tenant.id)
    assert (
        not Approval.of(tenant.id)
        .filter(state__in=["waiting", "approved"])
        .exclude(plan__subject=order(2))
        .exists()
    )
    assert desk.replies == [reply for reply in transcript if reply in desk.replies]
    assert len(desk.replies) >= 6

    refund_part(desk, 5)  # replaced by a person before any worker has looked it up
    casework("start", "all")
    casework("start", "refund_payment", "--tenant", tenant.slug)
    office.receive()
    refund_part(desk, 3)
    approve(desk, *range(7))
    desk.wait(timedelta(hours=1))
    assert sorted(refunds(desk)) == sorted([*made, ("pay_4a", 1000)])
    ledger = Operation.of(tenant.id).filter(tool="refund_payment").order_by("target", "state")
    assert [(operation.target[4], operation.state) for operation in ledger] == [
        *[("0", "pending"), ("1", "pending"), ("2", "pending"), ("3", "blocked"), ("4", "pending")],
        *[("5", "blocked"), ("5", "withdrawn"), ("6", "succeeded")],
    ]
    (bens,) = [case for case in desk.cases if case.contact.customer_id == BEN]
    assert (len(office.sent), bens.state, bens.reference in numbers) == (3, "WAITING_FOR_HUMAN", False)
    assert (tables_holding(tenant, erased), faults(tenant)) == ({}, [])


def test_a_restore_touches_nothing_unless_all_is_in_order_and_cannot_start_half_done(
    open_desk, casework, stopped, tmp_path, monkeypatch
):
    desk, file = open_desk(duplicate()), tmp_path / "backups" / "monday.backup"
    desk.say(ANA, TWICE)
    with pytest.raises(CaseworkError, match="Cannot write"):
        casework("backup", file)
    file.parent.mkdir()
    casework("backup", file)
    with pytest.raises(CaseworkError, match="exists already"):
        casework("backup", file)
    desk.say(BEN, "I would like to speak to a person")

    def refused(why, *words):
        with pytest.raises(CaseworkError, match=why):
            stopped("restore", *words)
        assert len(desk.cases) == 2

    def copy(name, **members):
        with ZipFile(file) as real, ZipFile(file.with_name(name), "w") as made:
            for member in real.namelist():
                made.writestr(member, members.get(member, real.read(member)))
        return file.with_name(name)

    def signed(name, dump, **changes):
        with ZipFile(file) as real, file.with_name(name).open("wb") as made:
            manifest = archive.Manifest.model_validate_json(real.read(archive.MANIFEST))
            archive.write(
                made,
                BytesIO(dump(real.read(archive.DUMP))),
                manifest.model_copy(update=changes),
                settings.SECRET_KEY,
            )
        return file.with_name(name)

    (cut := file.with_name("cut")).write_bytes(file.read_bytes()[:-1000])
    (alone := tmp_path / "alone").write_bytes(file.read_bytes())
    refused("no erasures.jsonl", alone)
    refused("damaged", cut, "--replace")
    refused("Cannot unpack", tmp_path / "missing", "--replace")
    refused("altered", copy("edited", **{archive.DUMP: b"PGDMP"}), "--replace")
    later, forked = [*schema.applied_migrations(), "cases.9999_more"], ["cases.0001_other"]
    refused("9999_more, so it is from a later version", signed("later", bytes, migrations=later), "--replace")
    refused("0001_other, so it is from another line", signed("fork", bytes, migrations=forked), "--replace")
    refused("pg_restore failed", signed("short", lambda dump: dump[:-5000]), "--replace")
    refused(r"cut:1: this is not the record", file, "--replace", "--erasures", cut)
    refused("installation here already", file)
    with psycopg.connect(os.environ["DATABASE_URL"]):
        refused("in use", file, "--replace")
    with monkeypatch.context() as patch:
        patch.setenv("CASEWORK_SECRET", "another")
        refused("another secret", file, "--replace")
        patch.delenv("CASEWORK_SECRET")
        refused("needs the old secret", file, "--replace")

    # Only the database that is replaced knows of this erasure, and the first try dies after replacing it.
    settle(desk, "pay_2")
    casework("customers", "erase", ANA, "--yes", "--tenant", desk.tenant.slug)
    with monkeypatch.context() as patch:
        patch.setattr(aftermath, "make_safe", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            stopped("restore", alone, "--replace")
    with pytest.raises(CaseworkError, match="restore was interrupted"):
        keyring.begin(settings.SECRET_KEY)
    stopped("restore", alone, "--replace")
    assert (len(desk.cases), tables_holding(desk.tenant, [ANA]), faults(desk.tenant)) == (1, {}, [])
    casework("start", "all")


def test_a_rotation_survives_a_crash_at_either_end_and_the_old_secret_then_opens_and_signs_nothing(
    open_desk, stopped, tmp_path, monkeypatch
):
    desk, old, folder = open_desk(duplicate(21200)), settings.SECRET_KEY, tmp_path / "new data folder"
    desk.say(ANA, TWICE)
    api_key, old_ring = api_keys.add("desk", ["read"], actor=desk.actor), keyring.held()
    folder.mkdir()
    (folder / "secret").write_text(old)

    def rotate():
        monkeypatch.delenv("CASEWORK_SECRET")
        return stopped("rotate-secret")

    with pytest.raises(CaseworkError, match="CASEWORK_NEW_SECRET"):
        stopped("rotate-secret")
    with monkeypatch.context() as patch:
        patch.setattr(log, "record", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            rotate()
    assert keyring.unlock(old) == old_ring
    move = archive.move
    with monkeypatch.context() as patch:
        patch.setattr(archive, "move", lambda source, to: 1 / 0 if to.name == "secret" else move(source, to))
        with pytest.raises(ZeroDivisionError):
            rotate()
    with pytest.raises(keyring.WrongSecret, match="run it again"):
        keyring.unlock(old)
    desk.clock.now += timedelta(seconds=1)
    assert "Rotated" in rotate()
    assert {path.read_text() for path in folder.glob("secret.until-*")} == {old}
    assert len(keyring.unlock((folder / "secret").read_text()).generations) == len(old_ring.generations) + 1

    keys._ciphers.clear()
    desk.decide("tier2")
    checkpoints.sign(desk.tenant.id)
    assert (refunds(desk), faults(desk.tenant)) == ([("pay_2", 21200)], [])
    assert api_keys.find(api_key)
    assert search.matching(desk.tenant.id, "Reyes") == [desk.cases[0].id]
    signed = [line for line in export.lines(desk.tenant.id) if line["type"] == "checkpoint"]
    for line in signed:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(line["public_key"]))
        public.verify(bytes.fromhex(line["signature"]), keys.canonical(line["statement"]))
    assert len({line["public_key"] for line in signed}) == 2

    # Someone who has the old secret and an old backup, and so the old ring.
    case, new_ring = desk.cases[0], keyring.held()
    with monkeypatch.context() as patch:
        patch.setattr(keyring, "_held", old_ring)
        with pytest.raises(CaseworkError, match="cannot be opened"):
            keys.wrap_again(Key.objects.get(id=case.key_id))
        with transaction.atomic():
            log.record(case.id, "approval.approved", actor=desk.actor)
    assert [fault.partition(" (")[2] for fault in faults(desk.tenant)] == ["approval.approved) was edited"]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        Checkpoint.of(desk.tenant.id).delete()
    assert "checkpoint 1 is not the one that the keys were rotated at" in faults(desk.tenant)
    keyring.store(new_ring, old)
