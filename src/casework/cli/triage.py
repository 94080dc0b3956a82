"""`casework triage`: what the local model makes of some messages."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casework.contracts.errors import BadFile, CaseworkError

if TYPE_CHECKING:
    from casework.contracts.reading import Reading

MAX_CHARACTERS = 20_000
_INPUT = "standard input"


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
    if not messages and sys.stdin.isatty():
        print("Type one message a line, and Ctrl-D to finish.", file=sys.stderr)
    read = _reader(examples, workspace)
    source = "arguments" if messages else _INPUT
    for line, text in enumerate(messages, 1) if messages else _lines(jsonl):
        if len(text) > MAX_CHARACTERS:
            raise BadFile.at(source, line, f"the message is over {MAX_CHARACTERS:,} characters")
        reading = read(text)
        if jsonl:
            fields = ("intent", "confidence", "confident", "language")
            print(json.dumps({field: getattr(reading, field) for field in fields}), flush=True)
        else:
            print(_describe(reading), flush=True)


def _reader(examples: Path | None, workspace: Path | None) -> Callable[[str], "Reading"]:
    from casework.triage.history import read_examples
    from casework.triage.triager import Triager, plain_reader

    if examples:
        return plain_reader(read_examples(examples))

    from casework.workspace.folder import load

    loaded = load(workspace)
    triager = Triager(loaded.examples, sensitive_topics=loaded.config.sensitive_topics)
    return lambda text: triager.read([text])


def _lines(jsonl: bool) -> Iterator[tuple[int, str]]:
    for line, raw in enumerate(sys.stdin.buffer, 1):
        try:
            text = raw.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            raise BadFile.at(_INPUT, line, "not UTF-8 text") from None
        if text:
            yield line, _text_of(text, line) if jsonl else text


def _text_of(row: str, line: int) -> str:
    try:
        text = json.loads(row)["text"]
    except (ValueError, TypeError, KeyError, RecursionError):
        text = None
    if not isinstance(text, str):
        raise BadFile.at(_INPUT, line, 'expected a JSON object such as {"text": "Where is my order?"}')
    return text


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
