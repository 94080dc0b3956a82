"""Triage examples made from reviewed cases."""

from pathlib import Path

from django.db import transaction

from casework.audit import log
from casework.cases.models import Case, Message
from casework.contracts.errors import CaseworkError
from casework.review import reviews
from casework.review.models import Example
from casework.review.stand_ins import StandIns
from casework.tenants.actors import Actor
from casework.workspace import releases, texts
from casework.workspace.folder import Workspace

MAX_LENGTH = 1000


def intents(workspace: Workspace) -> list[str]:
    return sorted({intent for examples in workspace.examples.values() for intent in examples})


def suggest(case: Case, workspace: Workspace) -> str:
    """The message that opened the case, with stand-ins."""
    first = case.messages.filter(author=Message.Author.CUSTOMER).first()
    return _line(first.text[: MAX_LENGTH * 2] if first else "", case, workspace)[:MAX_LENGTH]


def _line(text: str, case: Case, workspace: Workspace) -> str:
    (text,) = StandIns(case, workspace).texts([text])
    return " ".join(text.split()).lstrip("# ")  # a line that begins with # is a comment


@transaction.atomic
def add(case: Case, intent: str, text: str, *, actor: Actor) -> Example:
    """A case gives one example, so a second replaces the first."""
    reviews.require_reviewer(actor)
    reviews.verdict(case)
    workspace = releases.current(case.tenant_id)
    if intent not in intents(workspace):
        raise CaseworkError("Choose what the customer wanted.")
    if case.language not in (*workspace.examples, *workspace.words):
        raise CaseworkError(
            f"Triage has no examples in this language ({case.language}), so one would not help."
        )
    if len(text) > MAX_LENGTH:
        raise CaseworkError(f"An example has at most {MAX_LENGTH:,} characters.")
    # Wording that the reviewer has changed may have brought a detail back.
    line = text if text == suggest(case, workspace) else _line(text, case, workspace)
    if not line:
        raise CaseworkError("That example is empty.")
    example, _ = Example.objects.update_or_create(
        tenant_id=case.tenant_id,
        case=case,
        defaults={"key_id": case.key_id, "intent": intent, "language": case.language, "text": line},
    )
    log.record(case.id, "example.made", actor=actor, intent=intent)
    return example


def write_into(workspace: Path, *, actor: Actor) -> list[Path]:
    """Move the waiting examples into the folder's own, and return the files that gained one.

    From then on the folder decides, so a line that someone deletes there does not come back.
    """
    gained = []
    for example in Example.of(actor.tenant_id).order_by("id"):
        path = workspace / "intents" / example.language / f"{example.intent}.txt"
        held = texts.read_text(path, str(path)) if path.exists() else ""
        if example.text not in map(str.strip, held.splitlines()):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("a", encoding="utf-8") as file:
                    file.write(("\n" if held and not held.endswith("\n") else "") + example.text + "\n")
            except OSError as error:
                raise CaseworkError(f"Cannot add a reviewer's example to {path}: {error.strerror}.") from None
            gained.append(path)
        example.delete()
    return list(dict.fromkeys(gained))
