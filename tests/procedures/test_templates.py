import ast
from pathlib import Path

import pytest
from jinja2 import meta, nodes

import casework
import casework.procedures
from casework.understanding.needs import NO_NEED
from casework.workspace import templates

SOURCE = Path(casework.__file__).parent
# Where a call names a template: by position, and by keyword.
POSITIONS = {
    "Answer": 0,
    "Ask": 0,
    "Several": 0,
    "say": 2,
    "text_for": 2,
    "cancellation": 2,
    "_specialist": 2,
}
KEYWORDS = {"HandOff": {"say"}, "Propose": {"then", "confirm"}, "Choice": {"template"}, "which": {"template"}}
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


@pytest.mark.parametrize("language", ["es", "de", "fr", "pt"])
def test_every_language_has_the_same_replies_with_the_same_values(demo_workspace, language):
    def shapes(language):
        return {name: values_used(text) for name, text in demo_workspace.templates[language].items()}

    assert shapes(language) == shapes("en")


def test_every_reply_that_the_code_names_exists(demo_workspace):
    named = arguments(POSITIONS, KEYWORDS)

    assert {"order_not_found", "confirm_ordered_twice", "handoff"} <= named
    assert named - set(demo_workspace.templates["en"]) == set()


def test_every_block_has_a_reason_for_the_customer(demo_workspace):
    codes = arguments({"Blocked": 0}, {}) - INTERNAL_BLOCKS

    assert "order_shipped" in codes
    assert {f"why_{code}" for code in codes} - set(demo_workspace.templates["en"]) == set()


def test_every_need_has_a_procedure_a_button_and_examples_in_every_language(demo_workspace):
    intents = set(demo_workspace.examples["en"])

    assert intents - set(demo_workspace.catalogue.procedures) == {
        "not_support"
    }  # it is binned, and never becomes a case
    assert {f"need_{intent}" for intent in intents - NO_NEED} <= set(demo_workspace.templates["en"])
    assert all(set(examples) == intents for examples in demo_workspace.examples.values())
