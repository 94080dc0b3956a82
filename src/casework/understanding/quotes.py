"""The sender's new words, without the history that they quote. In doubt, a line stays."""

import re

from mailparser_reply.constants import MAIL_LANGUAGES

from casework.understanding.signatures import without_footer

FORWARD = re.compile(r"(\[[^\]]*\] ?)?(fwd?|wg|tr|rv|enc|i|doorst|转发) ?[:：]", re.I)  # starts a subject
# The library knows what mail programs write in many languages. Its own cutting loses words, so that is here.
_WROTE = [re.compile(words["wrote_header"]) for words in MAIL_LANGUAGES.values() if words.get("wrote_header")]
_VERB = re.compile(
    r"\b(wrote|writes|schrieb|a écrit|escribió|escreveu|scritto|schreef|geschreven|skrev|kirjoitti|napisał"
    r"|napsal|pisze|написал|пишет|yazdı|írta|a scris|έγραψε|đã viết|menulis)"
    r"|写道|寫道|작성|書きました|כתב|كتب",
    re.I,
)
_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_TIME = re.compile(r"\d[:.h]\d\d\b")
_DATE = re.compile(r"(?<![\d-])(19|20)\d\d(?!\d)|\b\d\d?[./]\d\d?[./]\d\d\b")
_LABEL = re.compile(r"[*\s]*([^\W\d][\w -]{0,20}?)[*\s]*[:：](?!//)")
_FIELDS = {
    "from": "from|von|de|da|van|fra|från|od|от|от кого|від|lähettäjä|kimden|feladó"
    "|发件人|寄件者|差出人|보낸 ?사람",
    "date": "date|sent|gesendet|datum|envoyé( le)?|enviad[oa]s?( el| em)?|fecha|data|inviato|verzonden"
    "|dato|sendt|skickat|wysłano|odesláno|отправлено|дата|lähetetty|tarih"
    "|发送时间|日期|時間|时间|送信日時|日時|보낸 ?날짜|날짜",
    "subject": "subject|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|emne|ämne|temat"
    "|předmět|тема|aihe|konu|主题|主旨|件名|제목",
}
_ORIGINAL = re.compile(
    r"[-_]{2,} ?(original (message|e-?mail)|reply message|urspr(ü|ue)ngliche nachricht|original-?nachricht"
    r"|message (d.origine|original)|mensa(je|gem) original|messaggio originale|oorspronkelijk bericht"
    r"|op+rin+delige? \w+|opprinnelig melding|(ursprungligt |original)meddelande|alkuperäinen viesti"
    r"|(wiadomość oryginalna|oryginalna wiadomość)|исходное сообщение|原始邮件|元のメッセージ) ?[-_]{2,}"
    r"|\W*(please )?(type|write|reply)( your reply)? above this line\W*",
    re.I,
)
_FORWARDED = re.compile(
    r"[-> ]*(begin )?(forwarded message|(anfang der )?weitergeleiteten? (nachricht|e-mail)"
    r"|(début du )?message (transféré|réexpédié)|(inicio del )?mensaje reenviado|(início da )?mensagem "
    r"(re)?encaminhada|(inizio )?messaggio inoltrato|doorgestuurd bericht|пересылаемое сообщение)[-: ]*",
    re.I,
)
_ANSWERS_BELOW = re.compile(
    r"\b(answer|repl[yi]|respon[sd]|comment|note|antwort|kommentar|répons|respuesta|resposta|rispost|antwoord"
    r"|reactie)\w*\b[^.?!]{0,40}"
    r"\b(below|in-?line|in line|in (red|blue|green|bold|caps)|unten|ci-dessous|abajo|abaixo|sotto"
    r"|hieronder)\b"
    r"|\bsee (below|in-?line)\b"
    r"|\b(below|unten|ci-dessous|abajo|abaixo|sotto|hieronder)\b[^.?!]{0,20}\b(my|meine|mes|mis|minhas|mie|mijn)\b",
    re.I,
)
_GREETING = re.compile(r"(\w+( \w+){0,2},)?")  # or nothing at all
_RULE = re.compile(r"[-_=*\s]*")
_LONGEST_INTRODUCTION = 300


def new_words(text: str, *, reply: bool, forward: bool = False) -> str:
    """`reply` and `forward` are what the headers say. What is forwarded is new to us, and so it stays."""
    words = "\n\n".join(split(text, reply=reply, forward=forward)).strip() or text.strip()
    return re.sub(r"\n{3,}", "\n\n", words)


def split(text: str, *, reply: bool, forward: bool = False) -> tuple[str, str]:
    """The new words in two: what may be the sender's own, and what they pass on."""
    lines = lines_of(text)
    kept: list[str] = []
    rest: list[str] = []
    at = 0
    while at < len(lines):
        line = lines[at]
        length = 0 if _is_quoted(line) else _introduction(lines, at)
        after_quote = at > 0 and _is_quoted(lines[at - 1])
        forwarded = _FORWARDED.fullmatch(line[:100]) and not (after_quote and _is_quoted(line))
        # In a mail that answers nothing, text under such lines was pasted, and more words may follow it.
        pasted = length and (forward or not (reply or _is_quoted(_next_words(lines, at + length))))
        if forwarded or pasted:
            rest = lines[at:]
            while kept and _RULE.fullmatch(kept[-1]):
                kept.pop()
            own = without_footer("\n".join(kept))
            if forwarded or forward or not (own.endswith(":") or _goes_on_below(own)):
                return own, "\n".join(rest)
            break
        if length:
            at += length
            reply = True
            while kept and _RULE.fullmatch(kept[-1]):
                kept.pop()
            kept.append("")
            # History without marks runs to the end, unless the sender's words can only be in it.
            if not _is_quoted(_next_words(lines, at)):
                rest = lines[at:] if _goes_on_below(without_footer("\n".join(kept))) else []
                break
            continue
        if _is_quoted(line) and not reply:
            reply = bool(_introduction([other.lstrip("> ") for other in lines[at : at + 12]], 0))
        mbox_escape = line.startswith(">From ") and not after_quote
        if mbox_escape or forward or not (reply and _is_quoted(line)):
            kept.append(line)
        at += 1
    return "\n".join([without_footer("\n".join(kept)), "", *rest]).strip(), ""


def lines_of(text: str) -> list[str]:
    return [line.rstrip() for line in re.sub("[\u00a0\u202f]", " ", text).split("\n")]


def _goes_on_below(own: str) -> bool:
    return bool(_GREETING.fullmatch(own) or _ANSWERS_BELOW.search(own))


def _is_quoted(line: str) -> bool:
    return line[:4].lstrip().startswith(">")


def _next_words(lines: list[str], at: int) -> str:
    return next((line for line in lines[at : at + 6] if line), "")


def _introduction(lines: list[str], at: int) -> int:
    """How many lines from here a mail program wrote to introduce the history, if it did."""
    if not lines[at] or len(lines[at]) > _LONGEST_INTRODUCTION:
        return 0
    if _ORIGINAL.fullmatch(lines[at].strip()):
        following = next((n for n in range(at + 1, min(at + 4, len(lines))) if lines[n]), at)
        return following - at + _header_block(lines, following) or 1
    return _header_block(lines, at) or _attribution(lines, at)


def _header_block(lines: list[str], at: int) -> int:
    """Labels alone, as in a journey's From and Date, are not one: it takes a subject or an address too."""
    if not _field(lines[at]):
        return 0
    fields: set[str] = set()
    end, unlabelled = at, 0
    for position, line in enumerate(lines[at : at + 16], at):
        if (_field(line) and _field(line) in fields) or (unlabelled and "from" not in fields):
            break  # the labels so far may be the sender's own
        if _LABEL.match(line[:40]):
            fields.add(_field(line))
            end, unlabelled = position + 1, 0
        elif (unlabelled := unlabelled + 1) > 2 or (not line and {"from", "subject"} <= fields):
            break
    block = " ".join(line[:_LONGEST_INTRODUCTION] for line in lines[at:end])
    addresses = len(_ADDRESS.findall(block))
    enough = (
        {"date", "subject"} <= fields
        or ("date" in fields and addresses and _TIME.search(block))
        or ("subject" in fields and addresses > 1)
    )
    return end - at if "from" in fields and enough else 0


def _field(line: str) -> str:
    label = _LABEL.match(line[:40])
    return next(
        (name for name, words in _FIELDS.items() if label and re.fullmatch(words, label[1], re.I)), ""
    )


def _attribution(lines: list[str], at: int) -> int:
    """A line such as "On 3 May 2027, Ana wrote:", in any language, and wrapped over up to three lines."""
    for length in (1, 2, 3):
        wrapped = lines[at : at + length]
        if not wrapped[-1] or (length > 1 and len(wrapped[-1]) > 3 and _is_quoted(wrapped[-1])):
            return 0
        if _is_attribution(" ".join(wrapped), _is_quoted(_next_words(lines, at + length))):
            # The sender's own last line may sit right above it.
            begins = _DATE.search(wrapped[0]) or "<" in wrapped[0]
            below = " ".join(wrapped[1:])
            stands_alone = _attribution(lines[at + 1 : at + length + 6], 0) and (
                _DATE.search(below) or not (_TIME.search(wrapped[0]) or "<" in " ".join(wrapped))
            )
            return length if length == 1 or (begins and not stands_alone) else 0
    return 0


def _is_attribution(line: str, above_quote: bool) -> bool:
    if len(line) > _LONGEST_INTRODUCTION or not line.endswith((":", "：", "--", ">")):
        return False
    line = " ".join(line.split())
    if (
        re.search(r"\b(I|[Yy]ou|[Ww]e|ich|[Ii]k|ho|[Yy]our \w+) (wrote|schrieb|schreef|scritto)\b", line)
        and not above_quote
    ):
        return False  # the sender tells us what somebody wrote
    worded = bool(_VERB.search(line)) or any(pattern.match(line) for pattern in _WROTE)
    dated, timed, addressed = (bool(shape.search(line)) for shape in (_DATE, _TIME, _ADDRESS))
    if line.endswith(">"):
        return dated and addressed and line[0].isdigit() and (timed or above_quote)
    if worded:
        return (dated and (timed or addressed)) or (
            above_quote and (dated or addressed or len(line.split()) < 5)
        )
    return dated and addressed and (timed or above_quote) and bool(re.search(r"(>|\)|@\S+) ?[:：]$", line))
