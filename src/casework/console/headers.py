from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    """No inline script or style, and nothing from another site. A view may set a policy of its own."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # The single sign-on button posts here, and is then sent on to the provider.
        forms = "" if request.path.startswith("/accounts/") else "; form-action 'self'"
        response.headers.setdefault("Content-Security-Policy", POLICY + forms)
        return response

    return middleware
