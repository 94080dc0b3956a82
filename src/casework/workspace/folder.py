"""Reads a workspace folder, and checks it whole."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from casework import needs
from casework.contracts.catalogue import Catalogue
from casework.contracts.errors import BadFile, CaseworkError, Problem
from casework.contracts.needs import QUESTION, SOCIAL
from casework.workspace import (
    articles,
    config,
    extensions,
    language_model,
    playbooks,
    policies,
    rules,
    templates,
    word_lists,
)
from casework.workspace.texts import read_text

T = TypeVar("T")
Examples = dict[str, dict[str, list[str]]]  # by language, then intent

# The replies and prompts that no one need owns. A workspace's own replace the built-in ones by name.
BUILTIN = Path(__file__).parent / "builtin"
DEMO = Path(__file__).parent / "demo"
# Whatever lies in these folders is meant to be read, so a file that would be passed over is a fault.
_WHOLE = (
    "policies/*.md",
    "rules/*.cedar",
    "replies/*/*.yaml",
    "words/*.toml",
    "intents/*/*.txt",
    "prompts/*.md",
    "playbooks/*.yaml",
)
PARTS = (config.FILE, *_WHOLE, "articles/**/*.md", "extensions/*.py")
# Hidden files, what editors and Windows leave behind, and a folder's note about itself.
_READ_PROMPT = "builtin/prompts/read.md"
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
    own_examples: Examples
    prompts: dict[str, language_model.Prompt]  # by purpose
    catalogue: Catalogue
    words: dict[str, dict[str, Any]]  # by language, then name

    @cached_property
    def examples(self) -> Examples:
        """Its own after the built-in ones."""
        joined = {language: dict(intents) for language, intents in built_in_examples().items()}
        for language, intents in self.own_examples.items():
            for intent, texts in intents.items():
                joined.setdefault(language, {})[intent] = [*joined.get(language, {}).get(intent, ()), *texts]
        return joined

    def idle_intents(self) -> list[Problem]:
        """Those that have examples and nothing to do, so that they can only go to a person."""
        return [
            Problem(name, 1, f"nothing says what to do for it: add playbooks/{PurePosixPath(name).stem}.yaml")
            for name in self.files
            if name.startswith("intents/") and PurePosixPath(name).stem not in self.catalogue.procedures
        ]

    def unfinished_languages(self) -> list[Problem]:
        """What an added language still lacks. Examples of its own can take the place of a word list."""
        problems = []
        for language in sorted({*self.templates, *self.words} - built_in_languages()):
            file = f"words/{language}.toml"
            if language not in self.words and language not in self.own_examples:
                cause = "is missing, so customers in this language are not understood"
                problems.append(Problem(file, 1, f"{cause}: list yes, no, person, negation and also"))
            lacking = sorted(self.untranslated(language))
            if language in self.words and lacking:
                cause = f"replies/{language}/ lacks {len(lacking)} of the replies: {', '.join(lacking)}"
                problems.append(Problem(file, 1, f"{cause}. `casework replies {language}` prints them"))
        return problems

    def untranslated(self, language: str) -> dict[str, str]:
        """The English replies that a customer can get, and that this language lacks."""
        done = {*self.templates.get(language, {}), *(f"need_{need}" for need in (*SOCIAL, QUESTION))}
        return {name: text for name, text in self.templates["en"].items() if name not in done}


@cache
def built_in_languages() -> frozenset[str]:
    return frozenset(path.name for path in (BUILTIN / "replies").iterdir())


@cache
def built_in_examples() -> Examples:
    """They belong to the procedures and the encoder of this version, so a release does not hold them."""
    examples: Examples = defaultdict(dict)
    for need, path in needs.files("examples/*.txt"):
        examples[path.stem][need] = example_lines(path.read_text("utf-8"))
    return dict(examples)


@cache
def _built_in_files() -> dict[str, str]:
    own = {
        f"replies/{path.stem}/{need}.yaml": path.read_text("utf-8")
        for need, path in needs.files("replies/*.yaml")
    }
    return {f"builtin/{name}": text for name, text in (_read(BUILTIN) | own).items()}


def load(folder: Path | None = None) -> Workspace:
    """The workspace in this folder, or the demo's."""
    folder = folder or DEMO
    if not (folder / config.FILE).is_file():
        raise CaseworkError(f"{folder} is not a workspace: it has no {config.FILE}.")
    try:
        workspace = parse(_built_in_files() | _read(folder))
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
_built_in_replies = lru_cache(maxsize=1024)(templates.parse)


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

    # A release that an earlier version stored may lack replies that this one needs.
    for name, text in _built_in_files().items():
        if (
            name.startswith("builtin/replies/")
            and files.get(name) != text
            and any(f.startswith("builtin/") for f in files)
        ):
            read_replies(text, name)
    each("replies/", read_replies)
    books = list(each("playbooks/", partial(playbooks.parse, built_in=standard)).values())
    examples: Examples = defaultdict(dict)
    for name in sorted(name for name in files if name.startswith("intents/")):
        path = PurePosixPath(name)
        examples[path.parent.name.lower()].setdefault(path.stem, []).extend(example_lines(files[name]))
    for book, _ in books:
        for language, texts in book.examples.items():
            examples[language.lower()].setdefault(book.need, []).extend(texts)
        for language, named in book.replies.items():
            replies[language.lower()].update(named)

    def read_prompt(text: str, name: str) -> language_model.Prompt:
        # A built-in prompt describes this version's schema, whichever version stored the release.
        prompt = language_model.parse_prompt(_built_in_files().get(name, text), name)
        if prompt.purpose == "read" and not re.search(r"\bmoves?\b", prompt.text, re.IGNORECASE):
            # Alone, it would leave the model to guess at the answer that overrules the local reading.
            return replace(prompt, text=f"{_built_in_files()[_READ_PROMPT].strip()}\n\n{prompt.text}")
        return prompt

    prompts = {prompt.purpose: prompt for prompt in each("prompts/", read_prompt).values()}
    words = {path.stem.lower(): lists for path, lists in each("words/", word_lists.parse).items()}

    # Checks across files would only echo a fault in one of them.
    if problems:
        raise BadFile(problems)
    (own,) = settings.values()
    catalogue = extensions.catalogue(
        dict.fromkeys(own.extensions, config.line_of(files[config.FILE], ["extensions"])),
        {name: text for name, text in files.items() if name.startswith("extensions/")},
    )
    problems += playbooks.declare(
        books, catalogue, replies["en"], {i for some in examples.values() for i in some}
    )
    for intent in (*catalogue.needs, *(intent for some in examples.values() for intent in some)):
        replies["en"].setdefault(f"need_{intent}", templates.literal(catalogue.need(intent).describe))
    for name, cause in own.gates.strangers(catalogue):
        problems.append(Problem(config.FILE, config.line_of(files[config.FILE], ["gates", name]), cause))
    if problems := [*problems, *written.problems(), *enforced.problems(written, catalogue.tools)]:
        raise BadFile(problems)
    digest = hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()
    return Workspace(
        files, digest, own, written, enforced, helps, dict(replies), dict(examples), prompts, catalogue, words
    )


def example_lines(text: str) -> list[str]:
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if line and not line.startswith("#")]
