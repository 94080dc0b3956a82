"""`casework triage`: what the local model makes of some messages."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casework.cli import lines
from casework.contracts.errors import CaseworkError

if TYPE_CHECKING:
    from casework.contracts.reading import Reading


def triage(
    messages: Annotated[
        list[str] | None, typer.Argument(help="Messages to read. Without any, each line of standard input.")
    ] = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"text": ...} lines, and print one JSON object for each.')
    ] = False,
    examples: Annotated[
        Path | None, typer.Option(help="Train on this CSV file, with the columns text and intent.")
    ] = None,
    workspace: Annotated[Path | None, typer.Option(help="The workspace folder. Default: the demo's.")] = None,
) -> None:
    """Show the intent, confidence and language that the local model finds in each message."""
    if examples and workspace:
        raise CaseworkError("--examples trains in place of a workspace: give only one of the two.")
    read = _reader(examples, workspace)
    for text in lines.read(messages, key="text" if jsonl else ""):
        reading = read(text)
        if jsonl:
            fields = ("intent", "confidence", "confident", "language")
            print(json.dumps({field: getattr(reading, field) for field in fields}), flush=True)
        else:
            print(_describe(reading), flush=True)


def _reader(examples: Path | None, workspace: Path | None) -> Callable[[str], "Reading"]:
    from casework.understanding.history import read_examples
    from casework.understanding.triager import plain_reader, triager

    if examples:
        return plain_reader(read_examples(examples))

    from casework.understanding import words
    from casework.workspace.folder import load

    local = triager(loaded := load(workspace))

    def read(text: str) -> "Reading":
        with words.adding(loaded.words):
            return local.read([text])

    return read


def _describe(reading: "Reading") -> str:
    found = reading.entities
    details = {
        "also": ", ".join(reading.secondary_intents),
        "would offer": ", ".join(reading.candidates),
        "language": reading.language,
        "urgency": reading.urgency if reading.urgency != "normal" else "",
        "sentiment": reading.sentiment if reading.sentiment != "neutral" else "",
        "references": ", ".join(found.references),
        "amounts": ", ".join(f"{amount.value} {amount.currency}".strip() for amount in found.amounts),
        "emails": ", ".join(found.emails),
        "answer": reading.answer,
        "wants a person": "yes" if reading.wants_person else "",
        "dissatisfied": "yes" if reading.dissatisfied else "",
        "sensitive topic": reading.sensitive_topic,
    }
    head = f"{reading.intent} ({reading.confidence:.0%}, {'confident' if reading.confident else 'would ask'})"
    return "\n".join([head, *(f"  {name}: {value}" for name, value in details.items() if value)])
