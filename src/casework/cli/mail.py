"""`casework mail`: what the email channel makes of some saved mails."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def mail(files: Annotated[list[str], typer.Argument(help="Mails saved as .eml files.")]) -> None:
    """Print each mail's kind (message, auto_reply or bounce) and its sender's new words, as a JSON line."""
    from casework.channels.email import mime, parsing
    from casework.understanding.letters import own_words

    failed = False
    for file in files:
        try:
            with Path(file).open("rb") as opened:
                parsed = parsing.parse(opened.read(mime.MAX_BYTES + 100))
        except OSError as error:
            print(f"Cannot read {file}: {error.strerror}.", file=sys.stderr)
            failed = True
            continue
        if parsed.problem:
            print(f"{file} would go to a person unread, because {parsed.problem}.", file=sys.stderr)
        shown = {"file": file, "kind": parsed.kind, "text": parsed.text}
        if (own := own_words(parsed.text)[0]) != parsed.text:
            shown["own_words"] = own
        print(json.dumps(shown), flush=True)
    if failed:
        raise typer.Exit(2)
