from django.apps import AppConfig
from django.conf import settings


class Site(AppConfig):
    name = "casework.site"

    def ready(self) -> None:
        from casework.operations import ports
        from casework.site import wiring

        ports.wire(
            ports.Ports(connect=wiring.connect, deliver=wiring.deliver, sends_mail=settings.MAIL_IS_SET_UP)
        )
