from casework.contracts.errors import CaseworkError


class Unreadable(CaseworkError):
    """Why a file, page or row is skipped. That is no sign that it is gone, so its article stays."""


class BadRow(Unreadable):
    """A fault in one row that hides where the others begin, so that none of them is read."""


class Withheld(Unreadable):
    """The source shows that it is no longer for customers, so its article is withdrawn."""


class Unexplained(Withheld):
    """The source may keep it from customers, and only the operator can say."""
