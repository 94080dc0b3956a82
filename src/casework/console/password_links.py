from allauth.account.forms import EmailAwarePasswordResetTokenGenerator

from casework.tenants.models import Staff


class PasswordLinks(EmailAwarePasswordResetTokenGenerator):  # type: ignore[misc]
    """A link from before someone was deactivated stays void when they are let back in."""

    def _make_hash_value(self, user: Staff, timestamp: int) -> str:
        return f"{super()._make_hash_value(user, timestamp)}{user.tenure or ''}"
