"""Telling a machine's mail from a person's. A person may write any words, so words alone never decide."""

import re
from contextlib import suppress
from typing import Literal

from flufl.bounce import all_failures

from casework.channels.email.mime import Part

Kind = Literal["message", "auto_reply", "bounce"]

_DAEMON = re.compile(r"(^|[\s<\"])(mailer|mail)[-_ ]?daemon\b|^<>$|^\"?mail deliver\w* (sub)?system\b", re.I)
_UNATTENDED = re.compile(
    r"(^|[\s<\"])(post[-_]?master|(do[-_.]?)?not?[-_.]?reply|bounces?|mailer)([-+][^@]*)?(@|>|$)", re.I
)
_LIST_KEEPER = re.compile(r"-(admin|owner|bounces|request)@", re.I)
_NOT_DELIVERED = re.compile(
    r"undeliver|non.?deliver|deliver\w* (status|fail|report|error|problem|notif|has failed)|failure notice"
    r"|(not|n't) (be )?(deliver|sen[dt])|returned mail|mail (system )?(error|fail)|unzustellbar|non remis"
    r"|no se puede entregar|non recapitabile|onbestelbaar|не доставлено"
    r"|недоставлен|エラー|配信(不能|でき)|退信",
    re.I,
)
_REFUSED = re.compile(r"not (a )?(member|subscribe|allowed)|rejected|moderator approval|loop alert", re.I)
_AUTOMATIC_SUBJECT = re.compile(
    r"[\[(*]*((out of office )?auto(matic|mated)?[- ]?(reply|response|answer|responder|svar|antwort)"
    r"|automati\w+ (antwort|antwoord|svar|odpowiedź)|abwesenheitsnotiz"
    r"|(réponse|res(pue|po)sta|risposta) autom[aá]ti\w+)( ?[:：\])*]| [-–] |$)",
    re.I,
)
_AWAY = re.compile(
    r"(auto:|out of (the )?office|abwesen|absen[ct]|fuera de (la )?oficina|ausente|fuori (sede|ufficio)"
    r"|assente|afwezig|niet aanwezig)",
    re.I,
)
_STILL_TRYING = re.compile(
    r"\bdelay(ed)?\b|warning|will (retry|(keep|continue) (to )?try|be retried)|not yet been delivered", re.I
)


def kind(mail: Part) -> Kind:
    if _is_bounce(mail):
        return "bounce"
    return "auto_reply" if _is_auto_reply(mail) or _is_reaction(mail) else "message"


def is_bulk(mail: Part) -> bool:
    """It may hold a person's words, but an answer would reach a list or a program."""
    return (
        any(name.lower().startswith("list-") for name, _ in mail.raw_items())
        or mail.header("precedence").lower() in ("bulk", "list", "junk")
        or _submitted(mail) != "no"
        or _null_sender(mail)
        or bool(_UNATTENDED.search(mail.header("from")))
    )


def gave_up(bounce: Part, text: str) -> bool:
    """Whether a bounce says that the mail will never arrive, and not that it is late, or that it did."""
    if actions := {part.header("action").lower() for part in bounce.family} - {""}:
        return any(action.startswith(("fail", "expired")) for action in actions)
    # The subject and the text go on to repeat our own, which may well speak of a delay.
    own = re.split(r"(?i)\bre: |\bsubject:", bounce.header("subject"))[0]
    return not _STILL_TRYING.search(own + re.split(r"(?im)^\W*(?:subject|received|from):", text[:1_000])[0])


def _is_bounce(mail: Part) -> bool:
    sender, subject = mail.header("from"), mail.header("subject")
    # Only among the mail's own parts: a person may forward a bounce.
    report = any(part.get_content_type().endswith("delivery-status") for part in mail.parts)
    if mail.get_content_type() == "multipart/report":
        report = report or "delivery-status" in str(mail.get_param("report-type")).lower()
        if report:
            return True
    if _DAEMON.search(sender) or "x-failed-recipients" in mail:
        return True
    if _LIST_KEEPER.search(sender) and _REFUSED.search(subject):
        return any(name.lower().startswith(("list-", "x-ml", "x-mailman")) for name, _ in mail.raw_items())
    if from_a_form(mail) or not (_null_sender(mail) or _UNATTENDED.search(sender)):
        return False
    if report or _names_failures(mail):
        return True
    if _is_auto_reply(mail) and _AUTOMATIC_SUBJECT.match(subject):
        return False
    if re.search(r"post[-_]?master", sender, re.I) or _null_sender(mail):
        return bool(_NOT_DELIVERED.search(subject)) or _encloses_mail(mail) or _quotes_a_server(mail)
    # A shop's form also writes from "no-reply", under a subject that the customer chose.
    return bool(_NOT_DELIVERED.search(subject)) and _encloses_mail(mail)


def _is_auto_reply(mail: Part) -> bool:
    subject = mail.header("subject")
    unattended = _null_sender(mail) or "x-auto-response-suppress" in mail
    return bool(
        _submitted(mail) == "auto-replied"
        or (
            _submitted(mail) != "no"
            and (mail.ids("in-reply-to") or _AWAY.match(subject))
            and not from_a_form(mail)
        )
        or mail.get_content_type() == "multipart/report"  # a read receipt
        or any(name in mail for name in ("x-autoreply", "x-autorespond", "x-autoresponder"))
        or "auto_reply" in (mail.header("precedence").lower(), mail.header("x-precedence").lower())
        or mail.header("x-apple-action").lower() == "vacation"
        or _AUTOMATIC_SUBJECT.match(subject)
        or (unattended and _AWAY.match(subject))
    )


def _is_reaction(mail: Part) -> bool:
    """Gmail's own part, or that of RFC 9078 with nothing beside it."""
    leaves = [part for part in mail.family if not part.is_multipart()]
    if any(part.get_content_maintype() == "message" for part in mail.family) or not leaves:
        return False  # a person may forward one
    return any(part.get_content_type() == "text/vnd.google.email-reaction+json" for part in leaves) or all(
        part.get_content_disposition() == "reaction" for part in leaves
    )


def _submitted(mail: Part) -> str:
    return re.split(r"[\s;(]", mail.header("auto-submitted").lower())[0] or "no"


def _null_sender(mail: Part) -> bool:
    return bool(_DAEMON.search(mail.header("return-path")))


def from_a_form(mail: Part) -> bool:
    """A form or a list sends a person's words under its own address, and says whom to answer."""
    others = set(mail.addresses("reply-to")) - set(mail.addresses("from"))
    return not _null_sender(mail) and any(other and not _UNATTENDED.search(other) for other in others)


def _encloses_mail(mail: Part) -> bool:
    enclosed = any(
        part.get_content_type() in ("message/rfc822", "text/rfc822-headers") for part in mail.parts
    )
    return enclosed or any(
        re.search(rb"(?im)^(received: from|message-id: *<)", part.content)
        for part in mail.family
        if part.is_text
    )


def _quotes_a_server(mail: Part) -> bool:
    refusal = re.compile(rb"(?m)^\W{0,8}5[0-5]\d[ -]|\b5[0-5]\d[ -]#?5\.\d\.\d")
    return any(refusal.search(part.content[:5_000]) for part in mail.family)


def _names_failures(mail: Part) -> bool:
    if sum(len(part.content) for part in mail.family if part.is_text) < 100_000:
        with suppress(Exception):  # its detectors expect well-formed mail
            return any(all_failures(mail))
    return False
