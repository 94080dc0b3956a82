from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView

from casework.api import rest, webhooks
from casework.channels import step_up
from casework.channels.widget import views as widget
from casework.console import access, accounts

home = RedirectView.as_view(pattern_name="demo:shop" if settings.DEMO else "console:inbox")

# These check a key or a token for themselves.
api_urls = rest.api.urls
for route in (*api_urls[0], *widget.urlpatterns):
    assert isinstance(route, URLPattern)
    access.public(route.callback)

urlpatterns: list[URLPattern | URLResolver] = [
    path("", access.public(home), name="home"),
    path("webhooks/<slug:tenant>/payments", access.public(webhooks.receive), name="payments_webhook"),
    path(
        "webhooks/<slug:tenant>/store",
        access.public(webhooks.receive),
        {"from_store": True},
        name="store_webhook",
    ),
    path("confirm/<slug:secret>", access.public(step_up.page), name="step_up"),
    path("chat/<slug:tenant>/", include(widget.urlpatterns)),
    path("api/v1/", api_urls),
    path("console/", include("casework.console.urls")),
    path("accounts/", include(accounts.urlpatterns)),
]
if settings.DEMO:
    urlpatterns.append(path("demo/", include("casework.demo.urls")))
