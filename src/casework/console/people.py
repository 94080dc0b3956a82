"""The admin's page of staff, and each person's own choice about mail."""

from allauth.mfa.models import Authenticator
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casework.console import access, staffing
from casework.console.access import Done, Request
from casework.console.actions import field
from casework.handoff.models import Notice
from casework.tenants.models import Staff


@access.page(access.ADMIN)
def people(request: Request) -> HttpResponse:
    tenant_id = request.actor.tenant_id
    staff = Staff.of(tenant_id).order_by("-is_active", "name")
    two_factor = set(Authenticator.objects.filter(user__in=staff).values_list("user_id", flat=True))
    rows = []
    for person in staff:
        invited = person.is_active and not person.last_login and not person.has_usable_password()
        link = staffing.password_link(person) if invited and not settings.MAIL_IS_SET_UP else ""
        rows.append(
            {"staff": person, "invited": invited, "link": link, "two_factor": person.pk in two_factor}
        )
    context = {
        "rows": rows,
        "roles": staffing.roles(tenant_id),
        "mail_is_set_up": settings.MAIL_IS_SET_UP,
        "refused": Notice.of(tenant_id).filter(sent_at=None).exclude(error="").count(),
    }
    return render(request, "console/people.html", context)


def _done(message: str) -> Done:
    return Done(message, reverse("console:people"))


@access.action(access.ADMIN)
def invite(request: Request) -> Done:
    roles = request.POST.getlist("roles")
    staff = staffing.invite(field(request, "email"), field(request, "name"), roles, actor=request.actor)
    return _done(f"Invited {staff.email}.")


@access.action(access.ADMIN)
def set_roles(request: Request, staff_id: int) -> Done:
    staff = staffing.change(staff_id, wanted=request.POST.getlist("roles"), actor=request.actor)
    return _done(f"Saved the roles of {staff.name}.")


@access.action(access.ADMIN)
def set_active(request: Request, staff_id: int) -> Done:
    staff = staffing.change(staff_id, active=field(request, "active") == "yes", actor=request.actor)
    return _done(f"{staff.name} {'can sign in again' if staff.is_active else 'is deactivated'}.")


@access.action(access.STAFF)
def choose_mail(request: Request) -> Done:
    request.user.wants_mail = field(request, "wanted") == "yes"
    request.user.save(update_fields=["wants_mail"])
    return Done(f"You get {'an' if request.user.wants_mail else 'no'} email when a case needs you.")
