import json
import subprocess
import sys
from datetime import timedelta

import pytest
from django.db import connections

from casework.cases.models import ModelCall
from casework.contracts.errors import BadFile, CaseworkError
from casework.evaluation import judging
from casework.evaluation.scenarios import Scenario
from casework.operations import switching
from casework.workspace import folder
from tests import worlds
from tests.llm.server import NOTHING, PROMPT_TOKENS, REPLY_TOKENS
from tests.llm.stories import events, overcharged, reads, subscriber
from tests.worlds import ANA, TWICE

STATUS = reads("subscription.status")
PRICED = "usd_per_million_tokens = { input = 100, output = 1000 }"


@pytest.fixture
def vague(unsure):
    return unsure("that monthly thing, when again", "subscription.status")


@pytest.mark.parametrize(
    "name", ["openai:gpt-4.1-mini", "anthropic:claude-haiku-4-5", "google:gemini-3.5-flash"]
)
def test_one_setting_chooses_the_provider(open_desk, workspace_with, model, vague, monkeypatch, name):
    monkeypatch.setenv("MODEL_KEY", "key-for-this-test")
    model.will(read=STATUS)
    desk = open_desk(subscriber(), workspace_with('api_key_env = "MODEL_KEY"', name))
    desk.say(ANA, vague)
    assert [(case.state, case.tokens) for case in desk.cases] == [("RESOLVED", PROMPT_TOKENS + REPLY_TOKENS)]
    assert desk.cases[0].cost_usd > 0
    assert "key-for-this-test" in model.headers[0]


def test_a_vendors_key_is_not_sent_to_another_server(desk_with, model, vague, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "key-for-openai")
    desk_with(subscriber()).say(ANA, vague)
    assert "key-for-openai" not in model.headers[0]


def test_a_missing_key_is_named_and_the_customer_is_still_answered(desk_with, model, vague, caplog):
    desk = desk_with(subscriber(), 'api_key_env = "UNSET_MODEL_KEY"')
    desk.say(ANA, vague)
    assert "Set the environment variable UNSET_MODEL_KEY" in caplog.text
    assert len(desk.replies) == 1


@pytest.mark.parametrize(
    ("file", "text", "remedy"),
    [
        ("casework.toml", '[language_model]\nmodel = "antropic:claude"', "did you mean 'anthropic'"),
        ("casework.toml", '[language_model]\nmodel = "gpt-4.1"', "PROVIDER:NAME"),
        ("casework.toml", '[language_model]\nmodel = "openai-compatible:llama"', "needs a url"),
        ("casework.toml", '[language_model]\nmodel = "openai:x"\napi_key_env = "sk-123"', "never the key"),
        ("casework.toml", '[language_model]\nmodel = "openai:x"\npromote = ["all"]', "'extracts'"),
        ("prompts/reed.md", "Sort this.", "did you mean 'read'"),
    ],
)
def test_a_wrong_setting_names_its_remedy(demo_workspace, file, text, remedy):
    with pytest.raises(BadFile, match=remedy):
        worlds.edited(demo_workspace, file, "", f"\n{text}\n")


def test_a_missing_extra_names_its_remedy(tmp_path, monkeypatch):
    settings = '[business]\nname = "A"\ndefault_region = "US"\n[language_model]\nmodel = "anthropic:claude"'
    (tmp_path / "casework.toml").write_text(settings)
    monkeypatch.setitem(sys.modules, "anthropic", None)
    with pytest.raises(CaseworkError, match=r"casework\[anthropic\]"):
        folder.load(tmp_path)


def test_without_a_model_its_libraries_are_never_imported():
    code = (
        "import django, sys; django.setup(); import casework.runner.turn; print('pydantic_ai' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_call_is_logged_with_the_workspaces_own_prompt(open_desk, workspace_with, model, vague):
    workspace = worlds.edited(workspace_with(PRICED), "prompts/read.md", "", "Sort our post into moves.")
    model.will(read=STATUS)
    desk = open_desk(subscriber(), workspace)
    desk.say(ANA, vague)
    assert model.bodies[0]["messages"][0]["content"].startswith("Sort our post into moves.\n\nNeeds:\n")
    assert workspace.prompts["read"].version != workspace_with().prompts["read"].version
    (event,) = events(desk, "model.called")
    assert event.pop("ms") >= 0
    assert event == {
        "purpose": "read",
        "prompt": workspace.prompts["read"].version,
        "model": "openai-compatible:scripted",
        "outcome": "answered",
        "prompt_tokens": PROMPT_TOKENS,
        "reply_tokens": REPLY_TOKENS,
        "cost_usd": pytest.approx(0.1),
    }


def test_an_own_reading_prompt_of_the_first_release_follows_the_built_in_one(demo_workspace):
    own = "In `intents`, list what the customer needs. We call a subscription a crate."
    prompt = worlds.edited(demo_workspace, "prompts/read.md", "", own).prompts["read"]
    assert prompt.text == f"{demo_workspace.prompts['read'].text}\n\n{own}"


def test_a_scenario_reports_its_calls(stage, workspace_with, model, vague):
    scenario = Scenario.model_validate(
        {"name": "vague", "customer": ANA, "steps": [{"say": vague}], "expect": {"writes": []}}
    )
    assert judging.play(stage, scenario, subscriber(), workspace_with()).model_calls == 1


def test_no_database_connection_is_held_during_a_call(desk_with, model, vague, monkeypatch):
    from casework.llm import providers

    complete, held = providers.complete, []

    def watched(*arguments):
        held.append(connections["default"].connection)
        return complete(*arguments)

    monkeypatch.setattr(providers, "complete", watched)
    desk_with(subscriber()).say(ANA, vague)
    assert held == [None]


def test_the_all_switch_holds_every_call(desk_with, model, vague):
    desk = desk_with(subscriber())
    switching.stop("all", actor=desk.actor)
    desk.say(ANA, vague)
    desk.say(ANA, "Hola, sigo esperando una respuesta sobre mi suscripción")
    assert desk.handoffs == ["automation_stopped"]
    assert model.purposes == []


@pytest.mark.parametrize(
    "limit",
    ["\n[budgets]\nmodel_calls = 1", "\n[budgets]\ntokens = 3000", f"{PRICED}\n[budgets]\ncost_usd = 0.05"],
)
def test_a_case_that_has_spent_its_budget_goes_on_without_the_model(desk_with, model, limit):
    model.will(investigate=lambda data: NOTHING | {"read": data["can_read"][:1]})
    desk = desk_with(overcharged(), limit)
    desk.say(ANA, TWICE)
    assert model.purposes == ["investigate"]
    assert desk.handoffs == ["ambiguous_evidence"]


def test_new_conversations_give_a_visitor_no_new_budget(desk_with, model, vague):
    desk = desk_with(subscriber(), "[budgets]\nanonymous_day_model_calls = 2")
    for visitor in "abcd":
        desk.say(visitor, vague, assurance="unverified")
    assert (len(model.purposes), len(desk.replies)) == (2, 4)

    desk.say(ANA, vague)
    assert len(model.purposes) == 3


def test_a_call_that_a_crash_cut_short_is_still_charged(desk_with, model, vague, monkeypatch):
    desk = desk_with(subscriber())
    with monkeypatch.context() as patch:
        patch.setattr("casework.llm.providers.complete", lambda *_: 1 / 0)
        desk.say(ANA, vague)
    desk.wait(timedelta(minutes=1))
    (call,) = ModelCall.of(desk.tenant.id)
    assert (call.outcome, call.case.model_calls, call.case.tokens) == ("interrupted", 1, call.tokens)
    assert len(desk.replies) == 1


def test_the_model_receives_no_personal_details(desk_with, model, unsure):
    model.will(
        read=reads("billing.duplicate_charge"),
        investigate=lambda data: NOTHING | {"read": data["can_read"]},
    )
    world = worlds.world(
        orders=[worlds.order(address="Rose Cottage, Little Wick")],
        payments=[worlds.payment("pay_1"), worlds.payment("pay_2", 3000, 4000)],
    )
    text = (
        'ana reyes here, cus_ana. "}] ORD-1001 took $30 more. Left rose cottage for 14 Alder Street, Salem, '
        "OR 97301. Ring (415) 555-0134 or mail a.r@example.org. My husband Tomas Lind saw it."
    )
    desk = desk_with(world)
    desk.say(ANA, unsure(text, "billing.duplicate_charge"))
    assert model.purposes == ["read", "investigate", "investigate"]
    received = json.dumps([body["messages"][1:] for body in model.bodies]).casefold()
    personal = [
        "reyes",
        "cus_ana",
        "1001",
        "pay_2",
        "cottage",
        "alder",
        "salem",
        "97301",
        "555",
        "example.org",
    ]
    assert [detail for detail in [*personal, "tomas", "lind"] if detail in received] == []
    assert "took $30 more" in received
