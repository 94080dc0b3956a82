"""Time the console's pages with 1,000 cases and with 100,000.

    uv run python benchmarks/console.py [--cases N]

One case is real, and the rest are copies of its rows for other customers. One in ten waits for a person.
"""

import argparse
import json
import statistics
import time
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from casework.site import boot

FEW, ROUNDS = 1_000, 15
QUEUES = ("Billing", "Support", "Specialists")
REASONS = ("approval_required", "customer_requested_human", "ambiguous_evidence", "regulated_action")


def add_cases(model, count):
    """Each has its own customer, key, conversation, two messages, a handoff and five events."""
    from casework.audit.models import Chain, Event
    from casework.cases.models import Case, Contact, Conversation, Message
    from casework.handoff.models import Handoff
    from casework.tenants import keys

    tenant, start = model.tenant_id, Case.of(model.tenant_id).count()
    rows = {kind: [] for kind in (Contact, Conversation, Case, Message, Handoff, Chain, Event)}
    key_ids = [keys.create(tenant).id for _ in range(count)]
    for number, key_id in enumerate(key_ids, start):
        owned, waits = {"tenant_id": tenant, "key_id": key_id}, number % 10 == 1
        at = model.opened_at - timedelta(minutes=number)
        profile = model.contact.profile.model_copy(update={"name": f"Customer {number}"})
        contact = Contact(**owned, customer_id=f"cus_{uuid4().hex}", profile=profile)
        chat = Conversation(**owned, contact=contact, channel="chat", started_at=at)
        case = Case(
            **owned,
            contact=contact,
            conversation=chat,
            state="WAITING_FOR_HUMAN" if waits else "CLOSED",
            intent=model.intent,
            subject=f"ORD-{500_000 + number}",
            notes=model.notes,
            opened_at=at,
            changed_at=at,
        )
        made = [
            contact,
            chat,
            case,
            Handoff(
                **owned,
                case=case,
                reason=REASONS[number // 10 % 4],
                queue=QUEUES[number % 3],
                raised_at=at,
                respond_by=at + timedelta(hours=2),
                closed_at=None if waits else at,
            ),
            *(
                Message(**owned, conversation=chat, author=by, text="Hello", at=at)
                for by in ("customer", "agent")
            ),
            Chain(tenant_id=tenant, id=case.id, length=5, head="", unsigned=False),
            *(
                Event(tenant_id=tenant, chain=case.id, seq=n + 1, at=at, kind="copy", data={})
                for n in range(5)
            ),
        ]
        for row in made:
            rows[type(row)].append(row)
    for kind, made in rows.items():
        kind.objects.bulk_create(made)
    filed = Case.messages.through
    filed.objects.bulk_create(filed(case=rows[Case][n // 2], message=m) for n, m in enumerate(rows[Message]))


def measure(client, case):
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")  # as autovacuum would have, in the time that so many cases take
    pages = {
        "inbox": "/console/",
        "all_cases": "/console/?view=all",
        "search": "/console/?q=ORD-500123",
        "case": f"/console/cases/{case.id}/",
    }
    figures = {}
    for name, url in pages.items():
        elapsed, worked = [], []
        for _ in range(ROUNDS):
            began, processor = time.perf_counter(), time.thread_time()
            assert client.get(url).status_code == 200
            elapsed.append(time.perf_counter() - began)
            worked.append(time.thread_time() - processor)
        with CaptureQueriesContext(connection) as made:
            client.get(url)
        queries = [query["sql"] for query in made]
        figures[name] = {
            "elapsed_ms": round(statistics.median(elapsed) * 1000, 1),
            # Python's processor time and the database's own, which other work on the machine disturbs less.
            "work_ms": round(statistics.median(worked) * 1000 + sum(map(database_ms, queries)), 1),
            "queries": len(queries),
        }
    return figures


def database_ms(query):
    from django.db import connection

    times = []
    with connection.cursor() as cursor:
        for _ in range(5):
            (plan,) = cursor.execute(f"EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) {query}").fetchone()[0]
            times.append(plan["Planning Time"] + plan["Execution Time"])
    return statistics.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100_000)
    many = parser.parse_args().cases
    with boot.scratch():
        from django.test import Client
        from pace.history import multiply

        from casework.evaluation.stage import open_stage
        from casework.sandbox.world import World
        from casework.workspace import folder

        now = datetime.now(UTC)
        paid = {"customer": "cus_1", "order": "ORD-1", "amount": 21200, "at": now}
        world = World(
            now=now,
            customers=[{"id": "cus_1", "name": "First Customer"}],
            orders=[{"id": "ORD-1", "customer": "cus_1", "placed": now, "total": 21200}],
            payments=[paid | {"id": "pay_1"}, paid | {"id": "pay_2"}],
        )
        with open_stage() as stage, stage.run(world, folder.load()) as desk:
            desk.say("cus_1", "I was charged twice for ORD-1")
            (case,), client = desk.cases, Client(SERVER_NAME="127.0.0.1")
            client.force_login(desk.staff("tier2"))
            add_cases(case, FEW - 1)
            before = measure(client, case)
            multiply(many // FEW)
            after = measure(client, case)
    ratios = {
        name: {by: round(after[name][by] / was, 2) for by, was in before[name].items()} for name in before
    }
    print(json.dumps({FEW: before, many // FEW * FEW: after, "ratio": ratios}))


if __name__ == "__main__":
    main()
