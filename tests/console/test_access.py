"""Every route, as an anonymous visitor, each role and another tenant."""

import re

import allauth.urls
from django.db import transaction
from django.urls import URLResolver, get_resolver, path, resolve, reverse

from casework.cases.models import Attachment, Message
from casework.channels import attachments
from casework.channels.email.models import Original
from casework.console import access, navigation, staffing
from casework.custody.models import Erasure
from casework.knowledge.models import Guidance
from casework.rollout.models import Proposal
from casework.rollout.sides import Side
from tests import worlds
from tests.console.staff import Person, waiting

EVERYONE = {"agent", "payments", "tier2", "finance", "auditor", "knowledge_owner", "reviewer", "admin"}
WORKERS = EVERYONE - {"auditor", "knowledge_owner", "reviewer"}
# Written out here, apart from the views, so that a wrong rule fails as well as a missing one.
ADMITTED = {
    name: roles
    for names, roles in {
        "inbox case attachment original bin unanswered all_guidance guidance switches choose_mail": frozenset(
            EVERYONE
        ),
        "take_over hand_back resolve reply note assign link unlink merge tools run_tool": frozenset(WORKERS),
        "approve reject change_amount settle report_wrong recover throw": frozenset(WORKERS),
        "run_again": frozenset(WORKERS),
        "accept_step change_step_amount reject_step": frozenset(WORKERS),
        "releases release": frozenset(EVERYONE),
        "roll_back": frozenset({"admin"}),
        "suggest_guidance submit_guidance": frozenset(WORKERS | {"knowledge_owner"}),
        "dismiss save_guidance withdraw_guidance": frozenset({"knowledge_owner"}),
        "rollout": frozenset(EVERYONE),
        "reviews review save_review make_scenario make_example": frozenset({"reviewer", "admin"}),
        "move_stage": frozenset({"admin"}),
        "rate": frozenset(WORKERS | {"reviewer"}),
        "scorecard scorecard_cases": frozenset(EVERYONE),
        "register": frozenset({"finance", "auditor", "admin"}),
        "customers erase call_off_erasure lift people invite set_roles set_active": frozenset({"admin"}),
    }.items()
    for name in names.split()
}


def routes(patterns):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern
        elif pattern.urlconf_module is not allauth.urls:  # its routes are tried in test_sign_in.py
            yield from routes(pattern.url_patterns)


def undeclared(patterns):
    return [str(route.pattern) for route in routes(patterns) if access.rule_of(route.callback) is None]


def guarded():
    rules = [(route, access.rule_of(route.callback)) for route in routes(get_resolver().url_patterns)]
    return [route for route, rule in rules if rule not in (None, access.PUBLIC)]


def addresses(desk):
    """Each guarded route's name, with an address for it among this desk's records."""
    case, message = desk.cases[0], Message.of(desk.tenant.id).first()
    attachments.store(message, [attachments.checked("statement.pdf", b"%PDF-1.7\n")])
    Original.objects.create(tenant=desk.tenant, key=message.key, message=message, text="From: ana")
    Message.objects.filter(id=message.id).update(binned=True)
    guidance = Guidance.objects.create(
        tenant=desk.tenant, case=case, title="ORD-1001", text="Words.", region="ALL", changed_at=worlds.NOW
    )
    step = Proposal.objects.create(
        tenant=desk.tenant,
        key=case.key,
        case=case,
        about=case.contact,
        release=waiting(desk).plan.steps[0].release,
        treatment="assist",
        capabilities=[],
        agent=Side(kind="answer"),
        created_at=worlds.NOW,
        changed_at=worlds.NOW,
    )
    ids = {
        "erasure_id": Erasure.objects.create(tenant=desk.tenant, contacts=[], asked_at=worlds.NOW).id,
        "proposal_id": step.id,
        "release_id": step.release_id,
        "guidance_id": guidance.id,
        "case_id": case.id,
        "approval_id": waiting(desk).id,
        "operation_id": waiting(desk).plan.steps[0].id,
        "handoff_id": case.handoffs.get().id,
        "message_id": message.public_id,
        "attachment_id": Attachment.of(desk.tenant.id).get().id,
        "staff_id": desk.staff("agent").pk,
    }
    return {
        route.name: reverse(
            f"console:{route.name}", kwargs={key: ids[key] for key in route.pattern.converters}
        )
        for route in guarded()
    }


def visit(person, address):
    """Opens a page, or sends a plausible form and undoes what it did."""
    response = person.get(address)
    if response.status_code == 405:
        form = dict.fromkeys(("text", "reason", "what", "evidence", "reference"), "words")
        form |= {"amount": "5", "currency": "USD", "finding": "happened", "roles": "agent"}
        with transaction.atomic():
            response = person.post(address, form)
            transaction.set_rollback(True)
    return response


def test_every_route_declares_who_may_open_it(monkeypatch):
    monkeypatch.setattr(navigation, "PAGES", {})  # the demo's routes add to it
    from casework.demo import urls as demo_urls

    assert undeclared([*get_resolver().url_patterns, *demo_urls.urlpatterns]) == []
    assert undeclared([path("new/", lambda request: None)]) == ["new/"]
    assert {route.name for route in guarded()} == set(ADMITTED)


def test_a_visitor_is_sent_to_sign_in_and_each_role_gets_only_its_own_routes(desk):
    assert set(staffing.roles(desk.tenant.id)) == EVERYONE
    staff = {role: desk.staff(role) for role in EVERYONE} | {"no role": desk.staff()}
    people = {role: Person(member) for role, member in staff.items()}
    for turn, (name, address) in enumerate(addresses(desk).items()):
        for response in (Person().get(address), Person().post(address)):
            assert response.headers["Location"].startswith("/accounts/login/"), name
        rule = access.rule_of(resolve(address).func)
        assert {role for role in staff if rule.admits(staff[role].actor)} == ADMITTED[name], name
        # The roles take turns at showing that the route keeps to its rule.
        admitted, refused = sorted(ADMITTED[name]), sorted(staff.keys() - ADMITTED[name])
        assert visit(people[admitted[turn % len(admitted)]], address).status_code in (200, 302, 422), name
        assert visit(people[refused[turn % len(refused)]], address).status_code == 403, name


def test_another_tenants_admin_finds_nothing_of_ours(desk, open_desk):
    ours = addresses(desk)
    stranger = Person(open_desk(worlds.world()).staff(*EVERYONE))
    for route in guarded():
        response = visit(stranger, ours[route.name])
        assert (response.status_code == 404) == bool(route.pattern.converters), route.name
        assert not re.search("Ana Reyes|ORD-1001", response.text), route.name
    for text in (desk.cases[0].reference, "1001", "Ana Reyes", worlds.ANA):
        assert "No case matches" in stranger.reads("inbox", q=text)


def test_a_form_from_another_site_is_refused(desk):
    response = Person(desk.staff("tier2"), enforce_csrf_checks=True).tries("approve", waiting(desk).id)
    assert response.status_code == 403
    assert waiting(desk)
