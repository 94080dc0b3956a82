"""`casework ask`: what the agent would answer from some articles, with no installation."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casework.cli import importing, lines
from casework.contracts import clock
from casework.contracts.errors import CaseworkError

if TYPE_CHECKING:
    from casework.contracts.knowledge import Found
    from casework.workspace.folder import Workspace


def ask(
    questions: Annotated[
        list[str] | None, typer.Argument(help="Questions. Without any, each line of standard input.")
    ] = None,
    docs: Annotated[
        Path | None, typer.Option(help="A folder of help articles, in any format to import.")
    ] = None,
    workspace: Annotated[Path | None, typer.Option(help="A workspace folder. Default: the demo's.")] = None,
    region: Annotated[str, typer.Option(help="The customer's region. Default: the workspace's.")] = "",
    jsonl: Annotated[
        bool,
        typer.Option("--jsonl", help='Read {"question": ...} lines, and print one JSON object for each.'),
    ] = False,
) -> None:
    """Answer questions from help articles, as the agent would. Touches no live data."""
    from casework.site import boot
    from casework.understanding.triager import triager
    from casework.workspace import folder

    if docs and workspace:
        raise CaseworkError("--docs is searched in place of a workspace: give only one of the two.")
    base = folder.load(workspace)
    loaded, origins = _as_workspace(docs) if docs else (base, {})
    languages = triager(base)
    region = region or loaded.config.business.default_region
    with boot.scratch():
        from casework.knowledge import index
        from casework.knowledge.search import search

        release = index.on_its_own(loaded)
        for question in lines.read(questions, key="question" if jsonl else ""):
            language = languages.language(question)
            found = search(release, question, region=region, day=clock.now().date(), language=language)
            sources = [
                origins.get(p.document, p.citation if p.is_policy else p.document) for p in found.ranked
            ]
            answer = (
                found.answer and f"{found.answer.text}\n\nSource: {found.answer.title} {found.answer.url}"
            )
            row = {"answer": answer and answer.strip(), "sources": list(dict.fromkeys(sources))}
            print(json.dumps(row) if jsonl else f"{answer or _no_answer(found)}\n", flush=True)


def _as_workspace(docs: Path) -> tuple["Workspace", dict[str, str]]:
    """A workspace of these articles alone, and the path within `docs` that each came from."""
    from casework.knowledge.importing import sources
    from casework.workspace import folder

    haul = sources.read_path(docs, progress=importing.progress)
    importing.report_skipped(haul)
    importing.require_articles(haul, docs)
    files = {f"articles/{file}": article.source for file, article in haul.articles.items()}
    origins = {f"articles/{file}": origin for file, origin in haul.origins.items()}
    return folder.of_articles(files), origins


def _no_answer(found: "Found") -> str:
    if found.conflicting:
        head = "A person would answer, because what is written is contradicted:"
    elif found.near:
        head = "Not sure. It would offer a person, and these:"
    else:
        head = "Nothing answers this, so a person would."
    return "\n".join([head, *(f"- {p.title} ({p.document})" for p in found.conflicting or found.near)])
