import json
from contextlib import nullcontext

import pytest
import yaml

from casework.llm.model_log import ModelLog
from tests.llm.stories import reads, shopper, writes
from tests.worlds import ANA

# Each has too many words to be left to the local reader, however well it knows them.
SAID = [
    "The flat wooden thing that came the other day, well, it has to go back to you",
    "and the woolly one that was in the same box as well, now that I come to think of it",
]
TRAY = reads({"do": "order.return", "record": 2, "items": [{"item": 2}]})


def lines(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "calls.jsonl"


@pytest.fixture
def evaluate(casework, stage, tmp_path, log, monkeypatch):
    monkeypatch.setattr("casework.site.boot.scratch", nullcontext)
    monkeypatch.setattr("casework.evaluation.stage.open_stage", lambda systems: nullcontext(stage))

    def run(*said, **options):
        steps = [*({"say": text} for text in said), {"agree": "yes"}]
        scenario = {"name": "tray", "customer": ANA, "steps": steps, "expect": {"cases": 1}}
        world = shopper().model_dump(mode="json", exclude_unset=True, by_alias=True)
        (file := tmp_path / "tray.yaml").write_text(yaml.safe_dump({"world": world, "scenarios": [scenario]}))
        return casework("eval", file, "--json", "--model-log", log, **options)

    return run


def test_with_no_model_each_call_is_added_once_under_the_same_key(evaluate, log):
    evaluate(*SAID)
    first = lines(log)
    evaluate(*SAID)
    assert lines(log) == first
    assert [list(line) for line in first[:2]] == [["key", "prompt", "schema", "answer"]] * 2
    assert [text in line["prompt"] for text, line in zip(SAID, first, strict=False)] == [True, True]
    assert {line["answer"] for line in first} == {None}


def test_the_last_answer_under_a_key_is_replayed(evaluate, log):
    evaluate(SAID[0])
    later = ({"key": lines(log)[0]["key"], "answer": answer} for answer in (reads("thanks"), TRAY, None))
    log.write_text(log.read_text() + "\n".join(map(json.dumps, later)))
    assert [write["items"] for write in json.loads(evaluate(SAID[0]).stdout)["writes"]] == [{"Oak Tray": 1}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [('{"key": "KEY", "answer": {"moves": [{"record": 1}]}}', "moves.0.do"), ('{"key": ', "JSON object")],
)
def test_a_bad_line_is_named(evaluate, log, line, cause):
    evaluate(SAID[0])
    log.write_text("\n" + line.replace("KEY", lines(log)[0]["key"]) + "\n")
    error = str(evaluate(SAID[0], catch_exceptions=True).exception)
    assert "calls.jsonl:2" in error
    assert cause in error


def test_a_configured_models_answers_are_recorded_and_not_asked_for_again(desk_with, model, log):
    model.will(read=TRAY)
    for _ in range(2):
        with ModelLog(log, live=True):
            desk = desk_with(shopper())
            desk.say(ANA, SAID[0])
            desk.say(ANA, "yes")
        assert len(writes(desk)) == 1
    assert model.purposes == ["read"]
    assert [line["answer"] for line in lines(log)] == [TRAY]
