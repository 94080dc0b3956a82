"""The manual's examples are read by the code that reads a user's, and its commands and links exist."""

import json
import re
import shlex
import tomllib
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from casework.cli.main import app
from casework.contracts.files import Yaml
from casework.evaluation import scenarios
from casework.evaluation.judging import play
from casework.sandbox.world import World
from casework.workspace import articles, policies, rules, templates, word_lists
from casework.workspace.config import Config

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "training/README.md"])
CASEWORK = get_command(app)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def inline(page, *kinds):
    return [child for token in tokens(page) for child in token.children or () if child.type in kinds]


def blocks(page, *languages):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info in languages]


def examples(*languages):
    found = [pytest.param(text, id=page.name) for page in PAGES for text in blocks(page, *languages)]
    assert found
    return pytest.mark.parametrize("text", found)


def merged(settings, more):
    both = {key for key in settings.keys() & more if isinstance(more[key], dict)}
    return settings | more | {key: merged(settings[key], more[key]) for key in both}


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "toml")], ids=lambda page: page.name)
def test_settings_load_each_on_top_of_those_before_it_on_the_page(page):
    settings = {"business": {"name": "Acme", "default_region": "US"}}
    for text in blocks(page, "toml"):
        Config.model_validate(settings := merged(settings, tomllib.loads(text)))


@examples("toml words")
def test_word_lists_load(text):
    assert word_lists.parse(text, "words/pl.toml")["yes"]


@examples("cedar")
def test_rules_fit_the_demos_policies_and_tools(text, demo_workspace):
    written = rules.Rules(rules.parse(text, "example"))
    assert written.all
    assert list(written.problems(demo_workspace.policies, demo_workspace.catalogue.tools)) == []


@examples("markdown")
def test_policies_and_articles_load(text):
    (policies if re.search("(?m)^id:", text) else articles).parse(text, "example")


@examples("yaml", "json")
def test_scenarios_pass_and_other_data_loads(text, tmp_path, stage, demo_workspace):
    source = Yaml(text, "example")
    if text.startswith(("{", "[")):
        json.loads(text)
    elif "scenarios" in source.data:
        (file := tmp_path / "example.yaml").write_text(text, encoding="utf-8")
        suite = scenarios.load(file)
        for scenario in suite.scenarios:
            assert play(stage, scenario, suite.world, demo_workspace).failures == []
    elif "now" in source.data:
        source.read(World)
    elif all(isinstance(value, str) for value in source.data.values()):
        templates.parse(text, "example")


@examples("python")
def test_python_compiles_and_a_whole_program_prints_what_its_comments_say(text, capsys):
    code = compile(text, "example", "exec")
    if text.startswith(("import ", "from ")):
        exec(code, {"__name__": "example"})
        assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", text)


def unknown_words(line):
    """The commands and options of each `casework …` in a line of shell that the program does not have."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split, command, before = True, None, ""
    for word in (word.strip("[]") for word in lexer):
        if word == "casework" and (before in ("", "run", "--rm", "(", "|", "&&", ";") or "=" in before):
            command = CASEWORK
        elif command is None or word in ("|", ")", "&&", ";", ">", "<"):
            command = None
        elif word.startswith("--"):
            known = {name for option in command.params for name in (*option.opts, *option.secondary_opts)}
            if word.partition("=")[0] not in {*known, "--help"}:
                yield word
        elif hasattr(command, "commands") and word[:1].islower() and not before.startswith("--"):
            command = command.commands.get(word)
            if command is None:
                yield word
        before = word


def test_a_command_or_option_that_does_not_exist_is_noticed():
    line = "KEY=$(uv run casework keys add a [--scopes b]) && casework key list | casework users drop # --no"
    assert list(unknown_words(line)) == ["--scopes", "key", "drop"]


@each_page
def test_every_command_and_option_exists(page):
    typed = [line for text in blocks(page, "sh") for line in text.replace("\\\n", " ").splitlines()]
    typed += [line for text in blocks(page, "console") for line in re.findall(r"(?m)^\$ (.*)", text)]
    typed += [code.content for code in inline(page, "code_inline")]
    assert [(line, word) for line in typed if "casework " in line for word in unknown_words(line)] == []


def anchors(page):
    found = tokens(page)
    headings = (found[at + 1].children for at, token in enumerate(found) if token.type == "heading_open")
    titles = ("".join(part.content for part in heading).lower() for heading in headings)
    return {re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles}


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    def resolves(link):
        target = page.parent / unquote(link.path) if link.path else page
        return target.exists() and (not link.fragment or link.fragment in anchors(target))

    links = (urlsplit(t.attrs.get("href") or t.attrs["src"]) for t in inline(page, "link_open", "image"))
    assert [link.geturl() for link in links if not link.scheme and not resolves(link)] == []
