"""Step-up mail, and the page behind its link."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from casework.cases.models import Conversation
from casework.contracts.ports import Outgoing, Unavailable
from casework.dialogue.step_up import use_link
from casework.handoff import notices
from casework.identity import challenges
from casework.replies import writing
from casework.workspace import releases


def deliver(mail: Outgoing) -> None:
    if settings.DEMO:  # which sends nothing, and shows its notices on a page
        conversation = Conversation.objects.get(id=mail.conversation_id)
        notices.mail(conversation.tenant_id, conversation.key_id, mail.address, mail.subject, mail.text)
        return
    send(mail.address, mail.subject, mail.text, {})


def send(address: str, subject: str, text: str, headers: dict[str, str]) -> None:
    headers = {"Auto-Submitted": "auto-generated", "X-Auto-Response-Suppress": "All"} | headers
    try:
        EmailMessage(subject, text, to=[address], headers=headers).send()
    except (OSError, ValueError) as error:
        raise Unavailable(f"The mail was not accepted ({type(error).__name__})") from None


@csrf_exempt  # the secret in the address is the proof, and no cookie is
@never_cache
def page(request: HttpRequest, secret: str) -> HttpResponse:
    """Mail scanners open links, so only the page's button does anything."""
    challenge = challenges.live_link(secret)
    pressed = request.method == "POST"
    if challenge is None or (pressed and not use_link(secret)):
        return render(request, "channels/step_up.html", status=410)
    workspace, language = releases.current(challenge.tenant_id), challenge.case.language
    words = {
        name: writing.write(workspace, language, f"link_{name}", {}) for name in ("ask", "button", "done")
    }
    shown = {"business": workspace.config.business.name, "language": language, "asked": challenge.request}
    return render(request, "channels/step_up.html", shown | words | {"pressed": pressed})
