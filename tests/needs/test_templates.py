import ast
import fnmatch
import re
from pathlib import Path

import pytest
from jinja2 import meta, nodes

import casework
from casework import needs
from casework.contracts.money import Money
from casework.contracts.needs import QUESTION, SOCIAL
from casework.contracts.records import Plan, Subscription
from casework.replies import writing
from casework.workspace import templates
from casework.workspace.folder import built_in_examples
from tests.worlds import NOW

SOURCE = Path(casework.__file__).parent
# Where a call names a template: by position, and by keyword.
POSITIONS = {
    "Answer": 0,
    "Ask": 0,
    "Several": 0,
    "say": 2,
    "text_for": 2,
    "cancellation": 1,
}
KEYWORDS = {"HandOff": {"say"}, "Propose": {"then", "confirm"}, "Choice": {"template"}, "which": {"template"}}
UNSHOWN = {f"need_{need}" for need in (*SOCIAL, QUESTION)}  # no menu offers them
# These stop a plan for reasons of our own, which the customer is not told.
INTERNAL_BLOCKS = {"unrecorded_operation"}


def strings(node, constants):
    if isinstance(node, ast.IfExp):
        return strings(node.body, constants) | strings(node.orelse, constants)
    node = constants.get(node.id) if isinstance(node, ast.Name) else node
    return {node.value} if isinstance(node, ast.Constant) and node.value else set()


def arguments(positions, keywords):
    """The literal text that the source passes to these calls."""
    found = set()
    for path in SOURCE.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        constants = {ast.unparse(n.targets[0]): n.value for n in tree.body if isinstance(n, ast.Assign)}
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            given = [keyword.value for keyword in call.keywords if keyword.arg in keywords.get(name, ())]
            given += call.args[positions[name] :][:1] if name in positions else []
            found.update(*(strings(node, constants) for node in given))
    return found


def values_used(template):
    environment = templates.environment()
    environment.filters.update(dict.fromkeys(templates.LOCAL_FILTERS, str))
    tree = environment.parse(template)
    fields = {node.attr for node in tree.find_all(nodes.Getattr)}
    return meta.find_undeclared_variables(tree), fields, {node.name for node in tree.find_all(nodes.Filter)}


@pytest.mark.parametrize("language", ["es", "de", "fr", "pt", "it", "nl"])
def test_every_language_has_the_same_replies_with_the_same_values(demo_workspace, language):
    def shapes(language):
        return {
            name: values_used(text)
            for name, text in demo_workspace.templates[language].items()
            if name not in UNSHOWN
        }

    assert shapes(language) == shapes("en")


def test_every_reply_that_the_code_names_exists(demo_workspace):
    named = arguments(POSITIONS, KEYWORDS)

    assert {"no_orders", "confirm_return", "handoff"} <= named
    assert named - set(demo_workspace.templates["en"]) == set()


def test_every_block_has_a_reason_for_the_customer(demo_workspace):
    codes = arguments({"Blocked": 0}, {}) - INTERNAL_BLOCKS

    assert "order_shipped" in codes
    assert {f"why_{code}" for code in codes} - set(demo_workspace.templates["en"]) == set()


def test_every_need_is_one_whole_folder(demo_workspace):
    languages = set(built_in_examples())
    assert {"en", "es", "de", "fr", "pt", "it", "nl"} <= languages <= set(demo_workspace.templates)
    for folder, book in needs.folders().items():
        assert {path.stem for path in folder.glob("examples/*.txt")} == languages
        assert (folder / "scenarios.yaml").is_file()
        assert bool(book.steps) != (folder / "procedure.py").is_file()
        faults = book.faults(demo_workspace.catalogue.tools, demo_workspace.templates["en"])
        assert not (book.steps and list(faults))
        named = (*book.covers, *book.echoes, *book.withdraws)
        assert all(fnmatch.filter(demo_workspace.catalogue.needs, pattern) for pattern in named)


def test_no_need_reads_the_customers_raw_text():
    for path in Path(needs.__file__).parent.rglob("*.py"):
        assert not re.search(r"turn\.(said|later|request\.(?!asked))", path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "every 4 weeks."),
        ("es", "cada 4 semanas."),
        ("de", "alle 4 Wochen."),
        ("fr", "pour 4 semaines."),
        ("pt", "a cada 4 semanas."),
        ("it", "ogni 4 settimane."),
        ("nl", "per 4 weken."),
    ],
)
def test_a_period_of_several_weeks_is_named(demo_workspace, language, said):
    plan = Plan(id="p", name="Beans", price=Money(1400, "USD"), interval="4 weeks")
    held = Subscription(id="s", customer_id="c", plan=plan, status="active", period_ends_at=NOW)
    assert writing.write(demo_workspace, language, "subscription_status", {"subscriptions": [held]}).endswith(
        said
    )
