from casework.contracts.errors import CaseworkError


class Unreadable(CaseworkError):
    """Why a file or page is skipped. That is no sign that it is gone, so its article stays."""


class Withheld(Unreadable):
    """The source shows that it is no longer for customers, so its article is withdrawn."""
