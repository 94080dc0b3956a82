"""Inviting staff, letting them back in, changing their roles and deactivating them."""

from collections.abc import Collection
from uuid import UUID

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.urls import reverse

from casework.audit import log
from casework.contracts.errors import CaseworkError
from casework.handoff import notices, teamwork
from casework.tenants import actors, keys
from casework.tenants.actors import Actor
from casework.tenants.models import Staff
from casework.workspace import releases
from casework.workspace.models import Release


def roles(tenant_id: UUID) -> list[str]:
    release = Release.of(tenant_id).defer("files").filter(live=True).first()
    return actors.roles(releases.workspace(release).rules.approver_roles if release else ())


def _checked(wanted: Collection[str], tenant_id: UUID) -> list[str]:
    known = roles(tenant_id)
    if not wanted or not set(wanted) <= set(known):
        raise CaseworkError(f"Choose one or more of these roles: {', '.join(known)}.")
    return [role for role in known if role in wanted]


def password_link(staff: Staff) -> str:
    """It works once, for three days."""
    arguments = {"uidb36": user_pk_to_url_str(staff), "key": default_token_generator.make_token(staff)}
    return settings.PUBLIC_URL + reverse("account_reset_password_from_key", kwargs=arguments)


@transaction.atomic
def reset(staff: Staff, *, forget_authenticator: bool, actor: Actor) -> str:
    """Whoever holds the link that this returns can take the account, so the log says who asked for it."""
    if forget_authenticator:
        Authenticator.objects.filter(user=staff).delete()
    log.record(actor.tenant_id, "staff.reset", actor=actor, staff=staff.pk, two_factor=forget_authenticator)
    return password_link(staff)


@transaction.atomic
def invite(email: str, name: str, wanted: Collection[str], *, actor: Actor) -> Staff:
    email = email.strip().lower()
    try:
        validate_email(email if len(email) <= 254 else "")
    except ValidationError:
        raise CaseworkError("That is not an email address.") from None
    try:
        staff = Staff.objects.create(
            tenant_id=actor.tenant_id,
            email=email,
            name=(" ".join(name.split()) or email.partition("@")[0])[:200],
            roles=_checked(wanted, actor.tenant_id),
            password=make_password(None),
        )
    except IntegrityError:
        raise CaseworkError(f"{email} already has an account.") from None
    # The admin vouches for the address, and only its holder gets the link.
    EmailAddress.objects.create(user=staff, email=email, primary=True, verified=True)
    log.record(actor.tenant_id, "staff.invited", actor=actor, staff=staff.pk, roles=staff.roles)
    text = (
        f"You have been invited to Casework, the support console. Choose your password here:\n\n"
        f"{password_link(staff)}\n\n"
        "The link works for three days. After that, use “Forgot your password?” on the sign-in page."
    )
    notices.mail(staff.tenant_id, keys.create(staff.tenant_id).id, email, "[Casework] Your invitation", text)
    return staff


@transaction.atomic
def change(
    staff_id: int, *, wanted: Collection[str] | None = None, active: bool | None = None, actor: Actor
) -> Staff:
    """Whoever can no longer work on cases leaves theirs to the queue."""
    staff = Staff.of(actor.tenant_id).select_for_update(no_key=True).get(id=staff_id)
    staff.roles = staff.roles if wanted is None else _checked(wanted, actor.tenant_id)
    if active is not None and active != staff.is_active:
        staff.is_active, staff.tenure = active, staff.tenure + 1
    if staff_id == actor.staff_id and actors.ADMIN not in staff.actor.roles:
        raise CaseworkError("You would lock yourself out. Ask another admin to do this.")
    staff.save(update_fields=["roles", "is_active", "tenure"])
    if not staff.actor.works_cases:
        for case_id in staff.cases.values_list("id", flat=True):
            teamwork.unassign(case_id, actor=actor)
    log.record(
        actor.tenant_id,
        "staff.changed",
        actor=actor,
        staff=staff_id,
        roles=staff.roles,
        active=staff.is_active,
    )
    return staff
