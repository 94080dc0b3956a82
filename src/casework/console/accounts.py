"""Sign-in is django-allauth's. Nobody signs up: an admin invites each member of staff."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from casework.console import access
from casework.handoff import notices
from casework.tenants import keys


class Accounts(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def get_reset_password_from_key_url(self, key: str) -> str:
        """From the configured address, which unlike a request's own is right behind a proxy too."""
        return settings.PUBLIC_URL + urlsplit(str(super().get_reset_password_from_key_url(key))).path

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Queue it for a worker, so that a slow mail server neither loses it nor shows who has an account."""
        staff = context["user"]
        site = {"name": "Casework", "domain": urlsplit(settings.PUBLIC_URL).netloc}
        message = self.render_mail(template_prefix, email, context | {"current_site": site})
        notices.mail(staff.tenant_id, keys.create(staff.tenant_id).id, email, message.subject, message.body)

    def add_message(self, *arguments: object, **options: object) -> None:
        """The next page shows what happened, so "signed in" and the like need no message."""


@access.public
def _closed(request: HttpRequest) -> HttpResponse:
    raise Http404


urlpatterns: list[URLPattern | URLResolver] = [
    # An address is who someone is to single sign-on, so nobody changes their own.
    path("email/", _closed),
    path("3rdparty/", _closed),
    path("", include("allauth.urls")),
]
