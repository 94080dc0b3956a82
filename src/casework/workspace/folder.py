"""Reads a workspace folder, and checks it whole."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TypeVar

from casework.contracts.catalogue import Catalogue
from casework.contracts.errors import BadFile, CaseworkError, Problem
from casework.workspace import articles, config, extensions, language_model, policies, rules, templates
from casework.workspace.texts import read_text

T = TypeVar("T")

# The replies, prompts and example messages that every workspace starts from. Its own replies and prompts
# replace these by name, and its own examples add to them.
BUILTIN = Path(__file__).parent / "builtin"
DEMO = Path(__file__).parent / "demo"
# Whatever lies in these folders is meant to be read, so a file that would be passed over is a fault.
_WHOLE = ("policies/*.md", "rules/*.cedar", "replies/*/*.yaml", "intents/*/*.txt", "prompts/*.md")
PARTS = (config.FILE, *_WHOLE, "articles/**/*.md", "extensions/*.py")
# Hidden files, what editors and Windows leave behind, and a folder's note about itself.
_ASIDE = re.compile(r"/\.|~$|/(thumbs\.db|desktop\.ini)$|^(?!articles/).*/readme(\.\w+)?$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Workspace:
    files: Mapping[str, str]
    digest: str
    config: config.Config
    policies: policies.Policies
    rules: rules.Rules
    articles: list[articles.Article]
    templates: dict[str, dict[str, str]]  # by language, then name
    examples: dict[str, dict[str, list[str]]]  # by language, then intent
    prompts: dict[str, language_model.Prompt]  # by purpose
    catalogue: Catalogue


def load(folder: Path | None = None) -> Workspace:
    """The workspace in this folder, or the demo's."""
    folder = folder or DEMO
    if not (folder / config.FILE).is_file():
        raise CaseworkError(f"{folder} is not a workspace: it has no {config.FILE}.")
    builtin = {f"builtin/{name}": text for name, text in _read(BUILTIN).items()}
    try:
        workspace = parse(builtin | _read(folder))
    except BadFile as error:
        raise BadFile(replace(p, file=str(folder / p.file)) for p in error.problems) from None
    if model := workspace.config.language_model:
        model.check_installed()
    return workspace


def of_articles(files: Mapping[str, str]) -> Workspace:
    """A workspace that is good only for searching."""
    return parse({config.FILE: '[business]\nname = "Help centre"\ndefault_region = "ALL"\n', **files})


def _read(folder: Path) -> dict[str, str]:
    def found(pattern: str) -> set[str]:
        names = (path.relative_to(folder).as_posix() for path in folder.glob(pattern) if not path.is_dir())
        return {name for name in names if not _ASIDE.search(name)}

    if strays := [
        Problem(name, 1, f"would not be read: name it like {part}, or move it out")
        for part in _WHOLE
        for name in sorted(found(f"{part.partition('/')[0]}/**/*") - found(part))
    ]:
        raise BadFile(strays)
    return {name: read_text(folder / name, name) for name in sorted(set().union(*map(found, PARTS)))}


# Every release holds them, and they take most of the time that opening one does.
_built_in_replies = lru_cache(maxsize=256)(templates.parse)


def parse(files: Mapping[str, str]) -> Workspace:
    problems: list[Problem] = []

    def each(prefix: str, read: Callable[[str, str], T]) -> dict[PurePosixPath, T]:
        parsed = {}
        for name in sorted(files, key=lambda name: (not name.startswith("builtin/"), name)):
            if name.removeprefix("builtin/").startswith(prefix):
                try:
                    parsed[PurePosixPath(name)] = read(files[name], name)
                except BadFile as error:
                    problems.extend(error.problems)
        return parsed

    settings = each(config.FILE, lambda text, _: config.parse(text))
    written = policies.Policies(list(each("policies/", policies.parse).values()))
    enforced = rules.Rules([rule for found in each("rules/", rules.parse).values() for rule in found])
    helps = list(each("articles/", articles.parse).values())
    replies: dict[str, dict[str, str]] = defaultdict(dict)
    standard: dict[str, str] = {}

    def read_replies(text: str, name: str) -> None:
        named = (
            _built_in_replies(text, name)
            if name.startswith("builtin/")
            else templates.parse(text, name, standard)
        )
        replies[PurePosixPath(name).parent.name.lower()].update(named)
        standard.update(named if name.startswith("builtin/replies/en/") else {})

    each("replies/", read_replies)
    examples: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for path, lines in each("intents/", _examples).items():
        examples[path.parent.name.lower()].setdefault(path.stem, []).extend(lines)
    prompts = {prompt.purpose: prompt for prompt in each("prompts/", language_model.parse_prompt).values()}

    # Checks across files would only echo a fault in one of them.
    if problems:
        raise BadFile(problems)
    (own,) = settings.values()
    catalogue = extensions.catalogue(
        dict.fromkeys(own.extensions, config.line_of(files[config.FILE], ["extensions"])),
        {name: text for name, text in files.items() if name.startswith("extensions/")},
    )
    for name, cause in own.gates.strangers(catalogue):
        problems.append(Problem(config.FILE, config.line_of(files[config.FILE], ["gates", name]), cause))
    if problems := [*problems, *written.problems(), *enforced.problems(written, catalogue.tools)]:
        raise BadFile(problems)
    digest = hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()
    return Workspace(
        files, digest, own, written, enforced, helps, dict(replies), dict(examples), prompts, catalogue
    )


def _examples(text: str, file: str) -> list[str]:
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if line and not line.startswith("#")]
