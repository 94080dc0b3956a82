"""What stands under a sender's words: a sign-off, a name, a footer. In doubt, a line stays."""

import re

from mailparser_reply.constants import MAIL_LANGUAGES

from casework.contracts.reading import fold

_SENT_FROM = "|".join(words["sent_from"] for words in MAIL_LANGUAGES.values() if words.get("sent_from"))
_PROGRAM = (
    r"i(phone|pad|os)|android|outlook|yahoo|gmail|mail (for|app)|aol|gmx|web\.de|proton|galaxy"
    r"|samsung|huawei|xiaomi|blackberry|windows|smartphone|mobile?|phone|tablet|handy|m[oó]vil|celular|portable"
    r"|cellulare|telefoon"
)
_FOOTER = re.compile(
    rf"(?=.*\b({_PROGRAM})\b)((sent|envoyé|enviad[oa]|gesendet|inviato|verzonden|verstuurd)"
    r" (from|with|via|using|de|desde|depuis|do|dal?|vanaf|vanuit|met"
    r"|[aà] partir|avec|con|com|von|mit|aus)\b.*|(von meine[mr]|diese nachricht wurde|mit) .* gesendet)"
    r"|(get|obtener|obter|baixar o|télécharge[rz]|obtenir|ottieni|scarica) outlook .*"
    r"|outlook (für|voor) .*|yahoo mail ?: .*"
    r"|virus-free\W*www\S+|this e-?mail has been (checked|scanned) for viruses.*"
    r"|diese e-mail wurde .* auf viren geprüft|(https?://)?www\.av(ast|g)\.com\S*"
    r"|(please )?(consider|think of) the environment before printing.*",
    re.I,
)
_NO_HURRY = re.compile(
    r"\W*my work(ing)? (hours|day) may [^.?]+\.( (please )?(do not|don't) feel oblig[^.?]+\.?)?\W*", re.I
)
_SECRET = re.compile(
    r"confidential|privileged|vertraulich|confidenti[ea]l|confidencia|riservat[eoa]|vertrouwelijk", re.I
)
_NOT_FOR_YOU = re.compile(
    r"intended (solely |only )?(recipient|for the)|richtige adressat|irrtümlich erhalten"
    r"|destinat[aá](ire|rio)|geadresseerde",
    re.I,
)
# These four are matched against folded text.
_SIGN_OFF = re.compile(
    r"(((many|with|kind(est)?|best|warm(est)?|and|very) |& )*(thanks?( you)?( again| so much| in advance)?"
    r"|regards|wishes)[ ,]*)+|thx|cheers|best|all the best|br|rgds|(yours )?(sincerely|faithfully|truly)"
    r"|yours|warmly|take care|respectfully|have an? \w+ (day|weekend)"
    r"|(mit )?(\w+en? )?gru(ß|ss)(en?)?|mfg|[lv]g|(muchas )?gracias"
    r"|danke( schon)?|vielen dank|(un |muchos )?(cordial )?saludos?( cordiales)?|atentamente"
    r"|(um |un )?abra[cz]os?|(bien )?cordialement|cdlt|bien a vous|(\w+es )?salutations|bonne journee"
    r"|merci( beaucoup| d.avance)?|atenciosamente|att|(com os )?(melhores )?cumprimentos|(muito )?obrigad[oa]"
    r"|(grazie e )?(cordiali |distinti |tanti )?saluti|un (caro |cordiale )?saluto|cordialmente|a presto"
    r"|grazie( mille| in anticipo)?|buona giornata|(met )?(vriendelijke |hartelijke )?groet(en|jes)?|mvg"
    r"|hoogachtend|(alvast )?bedankt|dank ?(je|u)( ?wel)?|fijne dag"
)
_SPEAKS = re.compile(
    r"[?？。]|\b(i|my|me|please|pls|also|but|not|\w+n't|is|was|are|it|ich|mein\w*|bitte|nicht|ist|mis?|favor"
    r"|quiero|no(?!\.? ?\d)|esta|je|j'\w+|mon|ma|mes|svp|pas|est|eu|meu|minha|quero|nao|order|refund|return"
    r"|cancel\w*|instead|urgent\w*|broken|damaged|missing|wrong|bestellung|pedido|commande"
    r"|mi[oa]|vorrei|voglio|non|ordine|rimborso|ik|mijn|graag|niet|bestelling)\b(?![.@-]\w)"
)
_POINTS_DOWN = re.compile(
    r":$|\b(ad+ress\w*|anschrift|\w+adresse|direccion|endereco|morada|below|following|here|moved?|unten|hier"
    r"|folgende\w*|umgezogen|abajo|aqui|siguiente|ci-dessous|voici|suivante|abaixo|segue|seguinte|name|nombre"
    r"|indirizzo|sotto|qui|seguente|trasferit[oaie]|\w*adres|hieronder|onderstaande?|volgende|verhuisd|naam"
    r"|nome?|(send|ship|deliver)\w*( \w+){0,3} to)\b(?!.{0,12}\b(right|correct|fine)\b)"
)
_STREET = re.compile(r"\d+\w?,? [^\W\d]{2}.*|[^\W\d][^\d:]+ \d{1,4}\w?(,.*)?")
_NAME = re.compile(r"[-–—~* ]*(?:[^\W\d_a-z][^\W\d_]*+[.'’-]?[ ,*]*|(?:de[lnr]?|d[ai]|dos|v[ao]n|ter) ){1,5}")
_CONTACT = re.compile(r"\w@\w|www\.|https?://|\d[\d ().-]{7}\d")
_POSTSCRIPT = re.compile(r"\W*(p\.? ?){1,3}[sd]\b", re.I)
_LONGEST_LINE, _MOST_LINES = 300, 30


def without_footer(text: str) -> str:
    """Without what is marked as no part of the message: a disclaimer, a program's line, or all under `--`."""
    above, _, last = text.strip().rpartition("\n\n")
    if above and _SECRET.search(last) and _NOT_FOR_YOU.search(last) and not re.search(r"\b(I|my)\b|\?", last):
        text = above
    lines = text.split("\n")
    while lines and (_is_footer(lines[-1]) or not lines[-1].strip()):
        lines.pop()
    text = "\n".join(lines).strip()
    above, _, signature = text.rpartition("\n--\n")
    lines = signature.split("\n")
    plain = len(lines) <= 10 and not any(
        _says_something(line) or re.search(r"#|[A-Z]-\d", line) for line in lines
    )
    return above.rstrip() if above and plain and not _is_meant(above, lines) else text


def without_signature(text: str, sender: str) -> str:
    """`sender` is their name, if it is known. A postscript stays, like all else that says something."""
    names = "|".join(map(re.escape, fold(sender).split())) or "(?!)"
    signed = rf"(?:{names})(?: (?:{names}|\w\b\.?)){{0,4}}"
    lines = text.split("\n")
    for at in range(max(0, len(lines) - _MOST_LINES), len(lines)):
        if (name := _name_under(lines, at, signed)) is None:
            continue
        above, below = "\n".join(lines[:at]).strip(), lines[name + 1 :]
        if _is_meant(above, below) or (name == at and not _signs_off(lines[at]) and _is_label(above, below)):
            return text
        # A thank-you may be all that they say.
        said = [above] if re.search(r"[\w?]", re.sub(r"\A\w+( \w+){0,2},$", "", above)) else lines[: at + 1]
        return "\n".join([*said, "", *_afterthoughts(below)]).strip()
    # "Yes please. Thanks, Sam"
    start = max(0, len(text) - _LONGEST_LINE)
    ending = re.search(rf"(?:(?<=[.!?])|(?P<comma>,)| [-–—]) ?{signed}\W*\Z", fold(text[start:]))
    if ending and not re.search(r"\b(name|nombre|nome?|naam)\b", fold(text[start:])):
        return text[: start + ending.start()].strip() or text
    return text


def _is_footer(line: str) -> bool:
    if _NO_HURRY.fullmatch(line[:_LONGEST_LINE]):
        return True
    line = re.sub(r"<\S{1,200}>", "", line[:_LONGEST_LINE]).strip(" .*_")
    known = len(line.split()) <= 5 and not re.search(r"[,.?!]", line) and re.match(_SENT_FROM, line)
    added = re.sub(
        r"^\w+ (\w+ ){0,2}(my|mio?|mon|meu|mein\w+|mijn)\b|please (excuse|consider|think).*", "", fold(line)
    )
    speaks = _SPEAKS.search(added) or re.search(r"#|\d{4}", added)
    return not speaks and bool(known or (len(line.split()) <= 14 and _FOOTER.fullmatch(line)))


def _signs_off(line: str) -> bool:
    """Alone, or with a name after it."""
    start, _, name = line[:_LONGEST_LINE].strip(" ,.!").rpartition(",")
    return line == "--" or bool(
        _SIGN_OFF.fullmatch(fold(line[:60]).strip(" ,.!*"))
        or (_SIGN_OFF.fullmatch(fold(start[:60])) and _is_name(name))
    )


def _is_name(line: str) -> bool:
    return len(line) < 50 and bool(_NAME.fullmatch(line)) and not _SPEAKS.search(fold(line))


def _name_under(lines: list[str], at: int, signed: str) -> int | None:
    """Where the name stands, if a signature starts at this line."""
    following = next((n for n in range(at + 1, len(lines)) if lines[n]), at)

    def is_sender(line: str) -> bool:
        return bool(re.fullmatch(rf"\W*{signed}( \(\w+/[\w/]+\))?\W*(\|.*)?", fold(line[:_LONGEST_LINE])))

    if _signs_off(lines[at]):
        if following > at and (is_sender(lines[following]) or _is_name(lines[following].split("|")[0])):
            return following
        return at if at and "," in lines[at] else None
    name = re.split(r" ?[|(]", lines[at])[0]  # before a title, or pronouns
    card = _is_name(name) and " " in name and any(map(_CONTACT.search, lines[at + 1 : at + 6]))
    return at if at and (is_sender(lines[at]) or (card and not lines[at - 1])) else None


def _is_meant(above: str, below: list[str]) -> bool:
    """Whether the words above point to an address that only stands below."""
    given = any(_STREET.fullmatch(line[:100]) for line in below)
    return above.endswith(":") or (given and bool(_POINTS_DOWN.search(fold(above))))


def _is_label(above: str, below: list[str]) -> bool:
    """A bare name that heads an address, or that was asked about, signs nothing."""
    return bool(
        (below and _STREET.fullmatch(below[0][:100]))
        or re.search(r"\b(name|nombre|nome?|naam)\b", fold(above))
    )


def _afterthoughts(lines: list[str]) -> list[str]:
    """A line that says something stays, with all that follows it: that may be an address or a list."""
    for at, line in enumerate(lines):
        title = "" not in lines[:at] and len(line.split()) <= 6  # "Head of customer care", under the name
        if _says_something(line, title=title) and not _is_footer(line):
            return lines[at:]
    return []


def _says_something(line: str, *, title: bool = False) -> bool:
    """More than a name, a title or a way to reach them."""
    line = re.sub(r"<\S+>|https?://\S+", "", line[:_LONGEST_LINE])
    words = {word.strip(",.!") for word in line.split()} - {"of", "at", "and", "de", "CEO"}
    prose = any(word.isalpha() and word.islower() for word in words) and not _CONTACT.search(line)
    return bool(
        (prose and not (title and line[0].isupper())) or _POSTSCRIPT.match(line) or _SPEAKS.search(fold(line))
    )
