"""Sign-in is django-allauth's. Nobody signs up: an admin invites each member of staff."""

from allauth.account.adapter import DefaultAccountAdapter
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from casework.console import access


class Accounts(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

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
