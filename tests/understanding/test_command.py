import json

import pytest
import typer
from typer.testing import CliRunner

from casework.cli.triage import triage
from casework.contracts.errors import BadFile, CaseworkError
from casework.understanding.history import read_examples


def run(*arguments, stdin=""):
    app = typer.Typer()
    app.command()(triage)
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False).stdout


def saved(tmp_path, content):
    path = tmp_path / "tickets.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def test_each_json_line_gets_one_back():
    lines = run("--jsonl", stdin='{"text": "where is my parcel", "id": 1}\n\n{"text": ""}\n').splitlines()
    first, second = map(json.loads, lines)
    assert first.pop("confidence") > 0.7
    assert first == {"intent": "order.status", "confident": True, "language": "en"}
    assert not second["confident"]


def test_a_person_sees_the_whole_reading():
    shown = run("You billed me double for #1042")
    assert shown.startswith("billing.duplicate_charge (")
    assert "references: #1042" in shown


@pytest.mark.parametrize(
    "line",
    [
        "hello",
        "[1]",
        '{"body": "hi"}',
        '{"text": 5}',
        json.dumps({"text": "a" * 20_001}),
        json.dumps({"text": "hi", "more": "a" * 1_000_000}),
    ],
    ids=len,
)
def test_a_bad_line_is_named(line):
    with pytest.raises(BadFile, match="standard input:2: "):
        run("--jsonl", stdin=f'{{"text": "hi"}}\n{line}\n')


def test_ticket_history_may_have_any_labels_and_language(tmp_path, own_cache):
    history = (
        "text,intent\ndove è il mio ordine,DOVE\ndove si trova il pacco,DOVE\nvoglio un rimborso,SOLDI\n"
    )
    line = run(
        "--jsonl", "--examples", saved(tmp_path, history), stdin='{"text": "Vorrei avere il rimborso"}'
    )
    assert (json.loads(line)["intent"], json.loads(line)["language"]) == ("SOLDI", "it")


@pytest.mark.parametrize(
    "content",
    [
        'text,intent\n"late, again",Status\nwhere,Status\n',
        "\ufeffTicket export\r\n\r\nId;Intent; Text \r\n1;Status;late, again\r\n;;\r\n2;STATUS ;where\r\n",
        'text\tintent\t\n"late,\nagain"\tStatus\t\ntext\tintent\t\nwhere\tStatus',
    ],
)
def test_ticket_history_is_read_as_people_save_it(tmp_path, content):
    assert read_examples(saved(tmp_path, content)) == [("late, again", "Status"), ("where", "Status")]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ("", ":1: no header row"),
        ("text,intent\n", "no examples follow"),
        ("text,intent\nhi,a\nlate, again,b\n", ":3: more cells"),
        ("text,intent\nhi,a\nwhere\n", ":3: the intent is missing"),
        ('text,intent\n"hi,a\nwhere,b\n', ":2: not valid CSV"),
        (b"text,intent\ncaf\xe9,a\n", ":2: save it as UTF-8"),
    ],
)
def test_broken_ticket_history_says_where_and_why(tmp_path, content, error):
    with pytest.raises(CaseworkError, match=error):
        read_examples(saved(tmp_path, content))
