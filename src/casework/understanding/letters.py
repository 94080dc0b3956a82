"""Which words of a message are its sender's own."""

import re

from casework.contracts.reading import fold
from casework.understanding import quotes, signatures

# All are matched against folded text.
_REACTED = re.compile(
    r"\W*+(\w+\]\s+)?[^\n?!]{1,60}?\b(reacted|hat|ha reaccionado|reacciono|a reagi|reagiu|ha reagito|heeft"
    r"|reageerde) "
    r"((via|uber|per|mit|a traves de|mediante|desde|con|depuis|pelo|atraves do|tramite) "
    r"(gmail|yahoo mail)( reagiert| gereageerd)?"
    r"|((\W+ )?to your (message|e-?mail)|auf (ihre|deine) nachricht reagiert|a [st]u mensaje|a votre message"
    r"|a sua mensagem|al tuo messaggio|op (je|uw) bericht( gereageerd)?) ?:)[\s:.]*(<?https?://\S+\s*)?"
)
_SENDER = (
    r"(your |first |last |full |vor|nach)?name|nombre|(pre)?nom|nome|(tele)?phone( number)?|telefon\w*"
    r"|numero de tele\w+|country( code)?|landercode|codigo d[eo]l? pais|code (du )?pays|company|ip( address)?"
    r"|cognome|azienda|(codice )?paese|(voor|achter)?naam|telefoon(nummer)?|bedrijf|landcode"
)
_EMAIL = r"(your |adresse |indirizzo )?e-?mail([ -]?ad+res(se?)?)?|correo( electronico)?|courriel"
_MESSAGE = (
    r"(your )?(comments?|message( body)?|body|question|[ei]nquiry)|nachricht|kommentar|text|inhalt|mensaje"
    r"|comentario|cuerpo|commentaire|corps|mensagem|corpo|messaggio|commento|bericht|opmerking|vraag"
)
_FIELD = re.compile(rf"^\*?(?:{_SENDER}|(?P<email>{_EMAIL})|(?P<message>{_MESSAGE}))\*? ?:\*?", re.M)
_VALUE = re.compile(
    r"\s*+(?![^\n:]{1,30}:$).*", re.M
)  # on the label's line or the next, unless that is a label
_WRAPPER = re.compile(
    r"^[^?\n]*\b(contact form|form submission|new (customer )?(message|submission)|kontaktformular"
    r"|formula(rio|ire) de contac?to?|modulo di contatto|contactformulier)\b[^?\n]*$",
    re.M,
)


def own_words(text: str, sender: str = "") -> tuple[str, str]:
    """The sender's own words, and the lines around them, which may give references but ask for nothing.

    `sender` is their name, if it is known. Only a reaction and a blank text have no own words: a forward
    with nothing said above it has "Fwd".
    """
    text = "\n".join(quotes.lines_of(text.strip()))
    if is_reaction(text):
        return "", text
    subject, _, body = text.partition("\n")
    forward = bool(quotes.FORWARD.match(subject))
    own, passed_on = quotes.split(body if forward else text, reply=False, forward=forward)
    if not passed_on and (forward or not own):
        own = text
    unquoted = re.sub(r"(?m)^>+( .*)?$\n?", "", own).strip()
    own = signatures.without_signature(without_form(unquoted or own), sender) or ("Fwd" if text else "")
    said = set(own.split("\n"))
    return own, "\n".join(line for line in text.split("\n") if line.strip() and line not in said)


def is_reaction(text: str) -> bool:
    """Whether it is only a mail program's note that somebody tapped an emoji."""
    note = quotes.split(text, reply=True)[0]
    return len(note) < 400 and _REACTED.fullmatch(fold(note)) is not None


def without_form(text: str) -> str:
    """A form has fields for an address and a message. One that we do not know stays."""
    folded = fold(text)
    fields = list(_FIELD.finditer(folded))
    cuts = [wrapper.span() for wrapper in _WRAPPER.finditer(folded, 0, fields[0].start())] if fields else []
    kinds = {field.lastgroup for field in fields}
    if "email" not in kinds or not (cuts or "message" in kinds):
        return text
    seen: set[str] = set()
    for field in fields:
        if field[0] not in seen:  # the second time, the sender wrote it
            value = None if field["message"] else _VALUE.match(folded, field.end())
            cuts.append((field.start(), (value or field).end()))
            seen.add(field[0])
    kept = "".join(
        text[end:start] for (_, end), (start, _) in zip([(0, 0), *cuts], [*cuts, (None, 0)], strict=True)
    )
    return re.sub(r"\n{3,}", "\n\n", kept).strip() or text
