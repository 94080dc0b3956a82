import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import uuid4

import pytest

from casework.api import guard, keys
from casework.api.models import ApiKey, Write
from casework.audit import log
from casework.cases.models import Conversation, Message
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from tests.worlds import ANA, BEN, TWICE, refunds

AS_ANA = {"customer_id": ANA, "assurance": "authenticated_session"}


def post(api, text=TWICE, once=None, **more):
    return api.post(
        "/messages", json={"text": text} | more, headers={"Idempotency-Key": once} if once else {}
    )


def waiting_approval(desk, api):
    post(api, **AS_ANA)
    desk.work()
    (approval,) = api.get("/approvals").json()["items"]
    return approval


def decide(api, approval, staff, **more):
    decision = {"staff": staff.email.upper(), "approve": True} | more
    return api.post(f"/approvals/{approval['id']}/decision", json=decision)


def test_a_key_is_shown_once_stored_hashed_and_stops_working_when_revoked(desk, client, casework):
    def command(*words):
        return casework("keys", *words, "--tenant", desk.tenant.slug, catch_exceptions=True)

    api, secret = client(), command("add", "desk", "--scope", "read, reply").stdout.strip()
    api.headers["Authorization"] = f"Bearer {secret}"
    assert api.get("/cases").status_code == 200
    assert "read,reply" in command("list").stdout
    assert secret not in command("list").stdout + str(list(ApiKey.objects.values()))
    assert "already" in str(command("add", "desk", "--scope", "read").exception)
    assert "post:unverified" in str(command("add", "other", "--scope", "everything").exception)
    command("revoke", "desk")
    assert api.get("/cases").status_code == 401


def test_every_route_needs_a_key_with_its_scope(client):
    api = client()
    paths = api.get("/openapi.json").json()["paths"]
    reader, poster = client("read"), client("post:unverified")
    assert len(paths) > 10
    for path, methods in paths.items():
        for method in methods:
            url, wrong = (
                re.sub(r"{\w+}", str(uuid4()), path.removeprefix("/api/v1")),
                poster if method == "get" else reader,
            )
            assert api.request(method, url, headers={"Authorization": "Bearer cw_x"}).status_code == 401
            assert wrong.request(method, url).status_code == 403


def test_a_key_cannot_vouch_for_more_than_its_scope_even_in_a_later_message(desk, client):
    weak, strong = client("post:email_match"), client("post:authenticated_session")
    assert post(weak, **AS_ANA).status_code == 403
    assert post(weak, customer_id=ANA).status_code == 422
    assert post(weak, customer_id=ANA, assurance="email_match").status_code == 200
    anas = {"conversation_id": post(strong, **AS_ANA).json()["conversation_id"]}
    assert post(weak, **anas).status_code == 409
    assert post(weak, **anas, customer_id=ANA, assurance="email_match").status_code == 409
    assert post(strong, **anas, **AS_ANA | {"customer_id": BEN}).status_code == 409
    assert post(strong, conversation_id=str(desk.conversation(ANA).id), **AS_ANA).status_code == 404
    assert post(strong, **anas, **AS_ANA).status_code == 200


def test_a_code_raises_an_unverified_conversation_for_a_short_while(desk, client):
    api = client("post:unverified")
    thread = {"conversation_id": post(api, f"{TWICE}. I am ana@example.com").json()["conversation_id"]}
    desk.work()
    post(api, re.search(r"\d{6}", desk.step_up_mail[-1].text)[0], **thread)
    desk.work()
    assert desk.handoffs == ["approval_required"]
    assert post(api, "Thanks", **thread).status_code == 200
    desk.clock.now += timedelta(minutes=31)
    assert post(api, "And cancel it", **thread).status_code == 409


def test_a_write_repeated_at_once_is_made_once_and_another_body_is_refused(desk, client):
    api = client()
    assert post(api, " ", "ticket-1", **AS_ANA).status_code == 422
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: post(api, TWICE, "ticket-1", **AS_ANA), range(6)))
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    assert post(api, "Something else", "ticket-1", **AS_ANA).status_code == 409
    assert (Conversation.of(desk.tenant.id).count(), Message.of(desk.tenant.id).count()) == (1, 1)
    assert not re.search("ORD-|cus_|ticket", str(list(Write.of(desk.tenant.id).values())))


def test_paging_gives_each_row_once_though_more_arrive_with_the_same_time(desk, client):
    api = client()
    started = {post(api).json()["conversation_id"] for _ in range(5)}
    seen, query = [], {"limit": 2}
    while query.get("cursor", True):
        page = api.get("/conversations", params=query).json()
        seen += [item["id"] for item in page["items"]]
        query["cursor"] = page["next_cursor"]
        post(api)
    assert len(seen) == len(set(seen))
    assert started <= set(seen)
    cursor = api.get("/conversations?limit=1").json()["next_cursor"]
    assert api.get("/cases", params={"cursor": cursor}).status_code == 422


def test_only_a_member_of_staff_who_holds_the_role_can_approve(desk, client):
    api = client(name="desk")
    approval = waiting_approval(desk, api)
    packet = api.get(f"/cases/{approval['case_id']}/packet").json()
    assert (packet["approvals"], packet["claims"][0]["text"]) == ([approval], TWICE)
    assert [(attempt["amount"], attempt["state"]) for attempt in packet["attempts"]] == [(90_000, "waiting")]

    lead, former = desk.staff(approval["role"]), desk.staff(approval["role"])
    former.is_active = False
    former.save()
    assert [decide(api, approval, staff).status_code for staff in (desk.staff("agent"), former)] == [403, 403]
    assert decide(api, approval, lead, approve=False).json() == {"detail": "Give a reason for the rejection."}
    assert [decide(api, approval, lead).status_code for _ in range(2)] == [200, 409]
    desk.work()
    assert refunds(desk) == [("pay_2", 90_000)]
    actors = {event.kind: event.actor for event in log.events(desk.tenant.id, approval["case_id"])}
    assert (actors["approval.approved"], actors["key.used"]) == (lead.actor.name, "key:desk")


def test_staff_reply_and_resolve_and_the_conversation_shows_it(desk, client):
    api, staff = client(), {"staff": desk.staff("agent").email}
    conversation = post(api, "I want to talk to a person", **AS_ANA).json()["conversation_id"]
    desk.work()
    (case,) = api.get("/cases", params={"state": "WAITING_FOR_HUMAN", "customer_id": ANA}).json()["items"]
    for _ in range(2):
        api.post(
            f"/cases/{case['id']}/replies", json=staff | {"text": "Hi"}, headers={"Idempotency-Key": "1"}
        )
    api.post(f"/cases/{case['id']}/resolve", json=staff)
    desk.work()
    messages = api.get(f"/conversations/{conversation}/messages").json()["items"]
    assert [message["staff"] for message in messages] == [None, None, staff["staff"]]
    assert api.get(f"/cases/{case['id']}").json()["state"] == "RESOLVED"


def test_another_tenants_key_finds_nothing(desk, client):
    approval = waiting_approval(desk, client())
    other = client(actor=Actor(Tenant.objects.create(slug=uuid4().hex).id, "test"))
    case, message = desk.cases[0], Message.of(desk.tenant.id).first()
    for path in ("cases", "conversations", "approvals"):
        assert other.get(path).json()["items"] == []
    talk = f"conversations/{case.conversation_id}"
    for path in (f"cases/{case.id}/packet", f"{talk}/messages", f"messages/{message.public_id}"):
        assert other.get(path).status_code == 404
    assert decide(other, approval, desk.staff(approval["role"])).status_code == 404
    assert post(other, conversation_id=str(case.conversation_id), **AS_ANA).status_code == 404


def test_a_key_past_its_rate_is_told_how_long_to_wait(desk, client):
    api = client()
    guard.CALLS.spend(desk.tenant.id, ApiKey.of(desk.tenant.id).get().pk, guard.CALLS.most)
    response = api.get("/cases")
    assert (response.status_code, response.headers["retry-after"]) == (429, "60")


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b"[" * 100_000, b'{"text": "\\ud800"}', b" " * 3_000_000], ids=len
)
def test_a_body_that_is_no_message_is_refused_with_a_reason(client, body):
    response = client().post("/messages", content=body)
    assert response.status_code in (400, 422)
    assert response.json()["detail"]


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(desk, client):
    import schemathesis
    from hypothesis import HealthCheck, Phase, given, settings
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

    api = client()
    approval, case = waiting_approval(desk, api), desk.cases[0]
    # Random ids find nothing, so every other call is pointed at real records.
    real = {
        "approval_id": approval["id"],
        "case_id": str(case.id),
        "conversation_id": str(case.conversation_id),
        "message_id": str(case.messages.first().public_id),
        "staff": desk.staff("agent", approval["role"]).email,
    }
    schema = schemathesis.openapi.from_dict(api.get("/openapi.json").json())
    headers = {"Authorization": f"Bearer {keys.add('fuzz', keys.SCOPES, actor=desk.actor)}"}
    checks, statuses = [not_a_server_error, status_code_conformance, response_schema_conformance], []

    def call(example):
        for values in (example.path_parameters, example.body) if len(statuses) % 2 else ():
            if isinstance(values, dict):
                values.update({name: real[name] for name in values.keys() & real.keys()})
        statuses.append(example.call_and_validate(desk.stage.url, headers=headers, checks=checks).status_code)

    quick = settings(max_examples=4, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    for operation in schema.get_all_operations():
        for mode in schemathesis.GenerationMode:
            quick(given(operation.ok().as_strategy(generation_mode=mode))(call))()
    assert {200, 403, 404, 422} <= set(statuses)


def test_a_card_number_in_a_posted_message_is_not_stored(desk, client):
    api = client()
    conversation = post(api, "Refund my order 4111 1111 1111 1111", **AS_ANA).json()["conversation_id"]
    (message,) = api.get(f"/conversations/{conversation}/messages").json()["items"]
    assert message["text"] == "Refund my order [card number removed]"


def test_resolving_with_a_message_unanswered_needs_confirm(desk, client):
    desk.say(ANA, "I want to talk to a person")
    api, staff, url = client(), {"staff": desk.staff("agent").email}, f"/cases/{desk.cases[0].id}/resolve"
    refused = api.post(url, json=staff)
    assert (refused.status_code, "Nobody has answered" in refused.json()["detail"]) == (422, True)
    assert api.post(url, json=staff | {"confirm": True}).status_code == 200


def test_what_the_console_asks_about_needs_confirm_and_a_request_runs_again_only_by_choice(desk, client):
    desk.say(ANA, TWICE)
    api, staff, url = client(), {"staff": desk.staff("agent").email}, f"/cases/{desk.cases[0].id}"
    for path, body, found in (
        ("replies", {"text": "Ask ben@example.com"}, "another customer's email address"),
        ("resolve", {}, "withdraws an action"),
    ):
        refused = api.post(f"{url}/{path}", json=staff | body)
        assert (refused.status_code, found in refused.json()["detail"]) == (422, True)
        assert api.post(f"{url}/{path}", json=staff | body | {"confirm": True}).status_code == 200
        desk.work()

    api.post(f"{url}/replies", json=staff | {"text": "I will look again."})
    assert api.post(f"{url}/hand-back", json=staff | {"again": True}).status_code == 200
    desk.work()
    assert desk.cases[0].handoffs.get(closed_at=None).reason == "approval_required"
