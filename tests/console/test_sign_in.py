import json
import re
import time
from base64 import b32decode
from contextlib import nullcontext
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import pytest
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.core.cache import cache
from django.test import override_settings

from casework.audit.models import Event
from casework.cli import options, users
from casework.console import staffing
from casework.tenants.actors import Actor
from casework.tenants.models import Staff, Tenant
from tests.console.staff import Person, web_server, words

PASSWORD = "seven green kettles"


@pytest.fixture(autouse=True)
def _quick_hashes_and_a_fresh_throttle():
    cache.clear()
    with override_settings(PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"]):
        yield


@pytest.fixture
def admin():
    actor = Actor(Tenant.objects.create(slug=uuid4().hex).id, "test")
    staff = staffing.invite(f"{uuid4().hex}@example.com", "Lee Admin", ["admin"], actor=actor)
    staff.set_password(PASSWORD)
    staff.save()
    return staff


def sign_in(email, password=PASSWORD):
    person = Person()
    person.answer = person.post("/accounts/login/", {"login": email, "password": password}, follow=True)
    return person


def is_in(person):
    return person.get("/console/").status_code == 200


def choose_password(text, password=PASSWORD):
    person = Person()
    form = person.get(re.search(r"/accounts/password/reset/key/\S+", text)[0], follow=True)
    typed = {"password1": password, "password2": password}
    return person.post(form.request["PATH_INFO"], typed, follow=True).text


def test_an_invitation_works_once_and_there_is_no_password_before_it(admin, mailbox):
    email = f"{uuid4().hex}@example.com"
    Person(admin).does("invite", email=email.upper(), name="Sam", roles=["agent"])
    assert not Staff.objects.get(email=email).has_usable_password()

    (invitation,) = mailbox.to(email)
    assert "too short" in choose_password(invitation, "kettle")
    assert 'href="/accounts/login/">Sign in' in choose_password(invitation)
    choose_password(invitation, "another long password")
    assert is_in(sign_in(email))


def test_a_bad_invitation_is_refused(admin):
    lee = Person(admin)
    assert "already has an account" in lee.is_refused("invite", email=admin.email, roles=["agent"])
    assert "not an email address" in lee.is_refused(
        "invite", email="sam\nBcc: a@example.com", roles=["agent"]
    )
    assert "these roles" in lee.is_refused("invite", email="sam@example.com", roles=["boss"])


def test_a_forgotten_password_is_reset_by_mail_and_a_stranger_gets_none(admin, mailbox):
    for email in (admin.email, "stranger@example.com"):
        assert Person().post("/accounts/password/reset/", {"email": email}).status_code == 302
    choose_password(mailbox.to(admin.email)[-1], "a whole new password")

    assert is_in(sign_in(admin.email, "a whole new password"))
    assert not is_in(sign_in(admin.email))
    assert mailbox.to("stranger@example.com") == []


def test_nobody_signs_up_or_changes_their_own_address(admin):
    form = {"email": "new@example.com", "password1": PASSWORD}
    assert "By invitation only" in words(Person().post("/accounts/signup/", form))
    assert Person(admin).post("/accounts/email/", form | {"action_add": ""}).status_code == 404


def test_repeated_wrong_passwords_are_throttled(admin):
    for _ in range(5):
        sign_in(admin.email, "a wrong guess")
    person = sign_in(admin.email)
    assert "Too many failed login attempts" in words(person.answer)
    assert not is_in(person)


def test_deactivation_ends_a_session_and_no_admin_locks_themselves_out(admin):
    other = staffing.invite(f"{uuid4().hex}@example.com", "Kim", ["admin"], actor=admin.actor)
    lee, kim = sign_in(admin.email), Person(other)
    assert "lock yourself out" in lee.is_refused("set_roles", admin.pk, roles=["agent"])
    assert "lock yourself out" in lee.is_refused("set_active", admin.pk, active="no")

    kim.does("set_active", admin.pk, active="no")
    assert not is_in(lee)
    assert not is_in(sign_in(admin.email))


def test_reactivation_revives_no_session_and_no_link(admin):
    kim = Person(staffing.invite(f"{uuid4().hex}@example.com", "Kim", ["admin"], actor=admin.actor))
    old_laptop = sign_in(admin.email)
    old_link = staffing.password_link(Staff.objects.get(id=admin.pk))
    kim.does("set_active", admin.pk, active="no")
    kim.does("set_active", admin.pk, active="yes")

    assert not is_in(old_laptop)
    choose_password(old_link, "the finder's own password")
    assert is_in(sign_in(admin.email))
    choose_password(staffing.password_link(Staff.objects.get(id=admin.pk)), "a whole new password")
    assert is_in(sign_in(admin.email, "a whole new password"))


def test_with_an_authenticator_app_the_password_is_not_enough(admin, monkeypatch):
    lee = sign_in(admin.email)
    lee.post("/accounts/reauthenticate/", {"password": PASSWORD})
    page = lee.get("/accounts/2fa/totp/activate/")
    secret = re.search(r'value="([A-Z2-7]{32})"', page.text)[1]
    code = TOTP(b32decode(secret), 6, SHA1(), 30).generate(time.time()).decode()
    with override_settings(MFA_TOTP_TOLERANCE=1):
        assert lee.post("/accounts/2fa/totp/activate/", {"code": code}).status_code == 302
        again = sign_in(admin.email)
        again.post("/accounts/2fa/authenticate/", {"code": "12345"})
        assert not is_in(again)
        again.post("/accounts/2fa/authenticate/", {"code": code})
    assert is_in(again)

    monkeypatch.setattr(options, "installation", lambda folder: nullcontext())
    for lost in (False, True):
        users.reset(admin.email, forget_authenticator=lost)
        assert is_in(sign_in(admin.email)) == lost
    assert Event.of(admin.tenant_id).filter(kind="staff.reset").count() == 2


@pytest.mark.parametrize(("invited", "verified"), [(True, True), (True, False), (False, True)])
def test_single_sign_on_admits_only_invited_staff_by_a_verified_address(admin, invited, verified):
    email = admin.email if invited else "outsider@example.com"

    def provider(path, body):
        endpoints = {f"{name}_endpoint": f"{url}/{name}" for name in ("authorization", "token", "userinfo")}
        answers = {
            "/.well-known/openid-configuration": endpoints | {"issuer": url},
            "/token": {"access_token": "token"},
            "/userinfo": {"sub": uuid4().hex, "email": email, "email_verified": verified},
        }
        return 200, json.dumps(answers[path])

    with web_server(provider) as url:
        app = {"provider_id": "sso", "name": "Acme", "client_id": "a", "settings": {"server_url": url}}
        with override_settings(SOCIALACCOUNT_PROVIDERS={"openid_connect": {"APPS": [app]}}):
            person = Person()
            assert "Continue with Acme" in words(person.get("/accounts/login/"))
            sent_to = urlsplit(person.post("/accounts/oidc/sso/login/").headers["Location"])
            state = parse_qs(sent_to.query)["state"][0]
            person.get("/accounts/oidc/sso/login/callback/", {"code": "code", "state": state}, follow=True)
    assert is_in(person) == (invited and verified)


def test_the_command_line_makes_an_admin_who_chooses_their_own_password(casework):
    tenant, email = Tenant.objects.create(slug=uuid4().hex), f"{uuid4().hex}@example.com"
    choose_password(casework("users", "add", email, f"--tenant={tenant.slug}").stdout)

    assert "Invite a colleague" in sign_in(email).reads("people")
