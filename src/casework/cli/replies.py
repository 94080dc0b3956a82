import sys
from pathlib import Path
from typing import Annotated

import typer


def replies(
    language: Annotated[str, typer.Argument(help="A language's code, such as pl or sv.")],
    workspace: Annotated[
        Path | None, typer.Option(help="A workspace folder. By default, the demo's.")
    ] = None,
) -> None:
    """Print the English replies that a language still lacks, as one YAML file to translate."""
    from ruamel.yaml import YAML
    from ruamel.yaml.scalarstring import LiteralScalarString

    from casework.workspace import folder, word_lists

    lacking = folder.load(workspace).untranslated(word_lists.code(language))
    YAML().dump({name: LiteralScalarString(text) for name, text in lacking.items()}, sys.stdout)
