import socket

import pytest
from aiosmtpd.controller import Controller
from django.test import override_settings

from tests import worlds
from tests.browsers import browser, new_page  # noqa: F401


@pytest.fixture
def desk(open_desk):
    """Ana's duplicate charge of $212, waiting for a Tier-2 approval."""
    desk = open_desk(worlds.duplicate(21200))
    desk.say(worlds.ANA, worlds.TWICE)
    return desk


@pytest.fixture
def mailbox():
    """A mail server on loopback, which Casework is set up to use."""
    from casework.handoff.models import Notice
    from tests.console.staff import Mailbox

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    box = Mailbox()
    server = Controller(box, hostname="127.0.0.1", port=port)
    server.start()
    with override_settings(
        MAIL_IS_SET_UP=True,
        EMAIL_BACKEND="django.core.mail.backends.smtp.EmailBackend",
        EMAIL_HOST="127.0.0.1",
        EMAIL_PORT=port,
        EMAIL_USE_TLS=False,
    ):
        yield box
    Notice.objects.all().delete()
    server.stop()
