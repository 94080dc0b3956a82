import json

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from django.db import DatabaseError, connection, transaction

from casework.audit import checkpoints, export, log, verification
from casework.cases.models import Case
from tests.worlds import ANA, TWICE, duplicate


@pytest.fixture
def desk(open_desk):
    desk = open_desk(duplicate())
    desk.say(ANA, TWICE)
    checkpoints.sign(desk.tenant.id)
    return desk


def verify(desk, anchor=""):
    return verification.verify(desk.tenant.id, Case.of(desk.tenant.id).values_list("id", "reference"), anchor)


def tamper(desk, sql):
    """As someone who owns the database, and so can switch its triggers off, but does not have the secret."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(sql, {"case": desk.cases[0].id, "tenant": desk.tenant.id})


def test_an_untouched_log_is_whole(desk):
    report = verify(desk)
    assert (report.faults, report.events > 15) == ([], True)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE audit_event SET actor = 'x'",
        "DELETE FROM audit_event",
        "TRUNCATE audit_event",
        "DELETE FROM audit_checkpoint",
    ],
)
def test_the_database_refuses_to_change_the_log(desk, sql):
    with pytest.raises(DatabaseError), connection.cursor() as cursor:
        cursor.execute(sql)


THIS = "chain = %(case)s"


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        (
            f"UPDATE audit_event SET data = data || '{{\"amount\": 1}}' WHERE {THIS} AND seq = 3",
            "event 3 (case.triaged) was edited",
        ),
        (
            f"UPDATE audit_event SET at = at + interval '1 second' WHERE {THIS} AND seq = 2",
            "event 2 (message.received) was edited",
        ),
        (f"DELETE FROM audit_event WHERE {THIS} AND seq = 5", "event 5 was removed"),
        (f"DELETE FROM audit_event WHERE {THIS} AND seq < 3", "events 1 to 2 were removed"),
        (f"DELETE FROM audit_event WHERE {THIS}", "all of its events were removed"),
        ("DELETE FROM cases_case WHERE id = %(case)s", "the case was deleted"),
    ],
)
def test_tampering_is_named(desk, sql, fault):
    reference = desk.cases[0].reference
    tamper(desk, sql)
    assert verify(desk).faults == [f"{reference}: {fault}"]


def test_reordered_events_are_named(desk):
    tamper(desk, f"UPDATE audit_event SET seq = -seq WHERE {THIS} AND seq IN (2, 3)")
    tamper(desk, f"UPDATE audit_event SET seq = seq + 5 WHERE {THIS} AND seq < 0")
    assert [fault.partition(": ")[2] for fault in verify(desk).faults] == [
        "event 2 (case.triaged) was reordered: it belongs at 3",
        "event 3 (message.received) was reordered: it belongs at 2",
    ]


def test_a_cut_tail_is_named_even_when_the_chains_own_end_is_rewritten_to_match(desk):
    events = log.events(desk.tenant.id, desk.cases[0].id)
    tamper(desk, f"DELETE FROM audit_event WHERE {THIS} AND seq > 10")
    tamper(desk, f"UPDATE audit_chain SET length = 10, head = '{events[9].hash}' WHERE id = %(case)s")
    (fault,) = verify(desk).faults
    assert fault.endswith(f"its tail was cut: events 11 to {len(events)} were removed")


def test_a_case_deleted_without_trace_is_named_by_the_checkpoint(desk):
    case = desk.cases[0]
    tamper(desk, f"DELETE FROM audit_event WHERE {THIS}")
    tamper(desk, "DELETE FROM audit_chain WHERE id = %(case)s")
    tamper(desk, "DELETE FROM cases_case WHERE id = %(case)s")
    (fault,) = verify(desk).faults
    assert fault.startswith(f"{case.reference}: the case was deleted")


def test_an_edited_or_removed_checkpoint_is_named(desk):
    desk.say(ANA, "thank you")
    checkpoints.sign(desk.tenant.id)
    tamper(desk, "UPDATE audit_checkpoint SET heads = '{}' WHERE tenant_id = %(tenant)s AND number = 1")
    assert verify(desk).faults == ["checkpoint 1 was edited"]
    tamper(desk, "DELETE FROM audit_checkpoint WHERE tenant_id = %(tenant)s AND number = 1")
    assert verify(desk).faults == ["checkpoint 1 was removed"]


def test_an_anchor_kept_elsewhere_shows_that_the_newest_checkpoints_were_cut(desk):
    anchor = verify(desk).anchor
    assert verify(desk, anchor).faults == []
    tamper(desk, "DELETE FROM audit_checkpoint WHERE tenant_id = %(tenant)s")
    assert verify(desk, anchor).faults == [f"checkpoint {anchor} is gone: the log was cut or rolled back"]


def test_an_export_can_be_checked_with_the_public_key_alone(desk):
    *events, checkpoint = (json.loads(json.dumps(line)) for line in export.lines(desk.tenant.id))
    signed = json.dumps(checkpoint["statement"], sort_keys=True, separators=(",", ":")).encode()
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(checkpoint["public_key"])).verify(
        bytes.fromhex(checkpoint["signature"]), signed
    )
    heads = {chain: head[:2] for chain, head in checkpoint["statement"]["heads"].items()}
    assert heads == {event["chain"]: [event["seq"], event["hash"]] for event in events}
