import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from casework.cli import options
from casework.contracts.errors import CaseworkError

if TYPE_CHECKING:
    from casework.knowledge.importing.sources import Haul
    from casework.knowledge.importing.syncing import Changes


def import_articles(
    source: Annotated[
        str, typer.Argument(metavar="PATH_OR_URL", help="A file, a folder, a help centre or its sitemap.")
    ],
    workspace: Annotated[Path, typer.Option(help="The workspace folder.")] = Path(),
    base_url: Annotated[str, typer.Option(help="Where a folder's articles are published, for links.")] = "",
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TITLE=MEANING", help="What a column or a key of front matter means. Repeatable."
        ),
    ] = None,
) -> None:
    """Bring help articles into a workspace. Run it again to bring them up to date."""
    from casework.knowledge.importing import hosted, sources, syncing

    _require_workspace(workspace)
    if base_url and not base_url.startswith(("http://", "https://")):
        raise CaseworkError("--base-url starts with https:// or http://.")
    articles, meanings = workspace / "articles", _meanings(column or [])
    if source.lower().startswith(("http://", "https://")):
        haul = hosted.read_site(source, meanings=meanings, progress=progress)
        host, slash, section = source.partition("://")[2].rstrip("/").partition("/")
        known_as = name = host.lower() + slash + section
    else:
        path = Path(source).resolve()
        if path == workspace.resolve() or path.is_relative_to(articles.resolve()):
            raise CaseworkError(f"{source} is part of the workspace already.")
        haul = sources.read_path(
            Path(source), base_url=base_url, meanings=meanings, ignore=workspace, progress=progress
        )
        known_as, name = Path(os.path.relpath(path, workspace.resolve())).as_posix(), path.stem

    report_skipped(haul)
    if not haul.withholds:  # what is withheld is withdrawn, even if no article is left
        require_articles(haul, source)
    if not haul.whole:
        typer.echo("Part of the source could not be listed, so nothing is withdrawn for being missing.")
    changes = syncing.sync(haul, known_as, name, articles)
    _report(changes, skipped=len(haul.skipped))
    if haul.torn or haul.unexplained or changes.stale or not haul.articles:
        raise typer.Exit(1)


def export_guidance(
    workspace: Annotated[Path, typer.Argument(help="The workspace folder.")] = Path(),
    tenant: options.TenantName = None,
    data_dir: options.DataDir = options.DEFAULT_DATA_DIR,
) -> None:
    """Write the guidance that was published in the console into a workspace, as articles."""
    _require_workspace(workspace)
    with options.installation(data_dir):
        from casework.knowledge.exporting import export

        _report(export(workspace, actor=options.operator(tenant)))


def _meanings(told: list[str]) -> dict[str, str]:
    from casework.knowledge.importing.fronts import MEANINGS

    meanings = {}
    for each in told:
        title, equals, meaning = each.rpartition("=")
        if not equals or meaning.strip() not in MEANINGS:
            raise CaseworkError(f"--column {each}: write TITLE=MEANING, with one of {', '.join(MEANINGS)}.")
        meanings[title.strip()] = meaning.strip()
    return meanings


def _require_workspace(folder: Path) -> None:
    from casework.workspace import config

    if not (folder / config.FILE).is_file():
        raise CaseworkError(f"{folder} is not a workspace: it has no {config.FILE}. Name the one that has.")


def _report(changes: "Changes", *, skipped: int = 0) -> None:
    for path in changes.withdrawn:
        typer.echo(f"Withdrew {path}")
    for path in changes.stale:
        typer.echo(f"Kept the earlier {path}, because its source was skipped.")
    for path in changes.by_hand:
        typer.echo(f"Left {path} as it is, because it was written or edited by hand.")
    typer.echo(
        f"{len(changes.added)} added, {len(changes.changed)} changed, {len(changes.unchanged)} unchanged, "
        f"{len(changes.withdrawn)} withdrawn, {skipped} skipped."
    )
    if changes.added or changes.changed or changes.withdrawn:
        typer.echo("The changes go live with `casework release`.")


def progress(names: Sequence[str]) -> Iterable[str]:
    from rich.console import Console
    from rich.progress import track

    if not sys.stderr.isatty():
        typer.echo(f"Reading {len(names)} files or pages", err=True)
    return track(names, "Reading", console=Console(stderr=True), disable=not sys.stderr.isatty())


def report_skipped(haul: "Haul") -> None:
    for name, reason in haul.skipped.items():
        typer.echo(f"Skipped {name}: {reason}.", err=True)
    for name, parts in haul.hidden.items():
        for part in parts:
            typer.echo(f"Left out of {name}, because it is hidden: “{part}”", err=True)
    for file, article in haul.articles.items():
        if marks := {article.front.audience, article.front.status} - {"customer", "current"}:
            said = f"“{article.front.title}” in {haul.origins[file]} counts as {' and '.join(sorted(marks))}"
            typer.echo(f"{said}, so no customer gets it.", err=True)


def require_articles(haul: "Haul", source: str | Path) -> None:
    if not haul.articles:
        raise CaseworkError(f"No article could be read from {source}, so nothing was changed.")
