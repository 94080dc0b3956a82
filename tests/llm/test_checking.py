import json

import pytest

from casework.llm import checking
from casework.workspace.language_model import LanguageModel
from tests.llm.server import Raw
from tests.ports import free_port
from tests.sandbox.fixtures import scripted  # noqa: F401

RIGHT = json.dumps({"about": ["delivery"], "summary": "A late parcel", "order_number": 1042})
KEY = "sk-not-for-the-terminal"


@pytest.fixture
def faults(model, monkeypatch):
    monkeypatch.setenv("MODEL_KEY", KEY)
    usual = {"model": "openai-compatible:scripted", "url": model.url, "api_key_env": "MODEL_KEY"}
    return lambda **settings: list(checking.faults(LanguageModel(**usual | settings)))


def test_a_model_that_reasons_first_passes_with_the_room_that_real_calls_have(faults, model):
    model.will(read=f"<think>It has {{a number}}.</think>```json\n{RIGHT}\n```")

    assert faults() == []
    (body,) = model.bodies
    assert (body["max_tokens"], body["response_format"]["type"]) == (2000, "json_schema")


@pytest.mark.parametrize("answer", ["Hello there!", RIGHT.replace("1042", "7")])
def test_a_wrong_answer_is_shown(faults, model, answer):
    model.will(read=answer)
    (fault,) = faults()
    assert answer in fault


def test_a_model_that_runs_out_of_tokens_or_time_is_told_which_limit_to_raise(faults, model):
    choice = {"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": None}}
    spent = {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
    model.will(read=Raw(json.dumps(spent).encode()))
    (tokens,) = faults(max_reply_tokens=300)
    model.will(read=model.hang)
    (time,) = faults(timeout_seconds=0.2)

    assert ("all 300 tokens" in tokens, "`timeout_seconds`" in time) == (True, True)


@pytest.mark.parametrize(
    "name", ["openai:gpt-4.1-mini", "anthropic:claude-haiku-4-5", "google:gemini-3.5-flash"]
)
def test_the_providers_explanation_is_shown_without_the_key(faults, scripted, name):  # noqa: F811
    scripted.answers = [(400, {"error": {"code": 400, "message": f"No credit is left for {KEY}"}})]
    (fault,) = faults(model=name, url=scripted.url)
    assert ("HTTP 400" in fault, "No credit is left for MODEL_KEY" in fault, KEY in fault) == (
        True,
        True,
        False,
    )


def test_a_server_that_is_not_there_is_said_to_be(faults):
    (fault,) = faults(url=f"http://127.0.0.1:{free_port()}")
    assert "connect" in fault.lower()
