import json
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from casework.cli.main import app
from casework.contracts.errors import BadFile
from casework.workspace import folder


def test_ask_prints_an_answer_or_null_and_the_best_sources_for_each_question(tmp_path):
    (tmp_path / "Gift Shop").mkdir()
    (tmp_path / "Gift Shop/Wrapping.md").write_text("# Gift wrapping\nWe wrap any gift in recycled paper.")
    for number in range(6):
        (tmp_path / f"{number}.md").write_text(f"# Lamp {number}\nDust the shade weekly.")
    questions = [
        "Do you wrap gifts?",
        "Are you hiring?",
        "¿Tienen gift wrapping para los regalos de mi pedido?",
    ]
    printed = subprocess.run(
        [sys.executable, "-m", "casework", "ask", "--docs", tmp_path, "--jsonl"],
        input="".join(json.dumps({"question": question}) + "\n" for question in questions),
        capture_output=True,
        text=True,
        check=True,
    )
    rows = [json.loads(line) for line in printed.stdout.splitlines()]
    quoted = "We wrap any gift in recycled paper.\n\nSource: Gift wrapping"
    assert [row["answer"] for row in rows] == [quoted, None, None]
    assert [len(row["sources"]) for row in rows] == [5, 5, 5]
    assert rows[0]["sources"][0] == "Gift Shop/Wrapping.md"


def check(workspace):
    return CliRunner().invoke(app, ["check", str(workspace)], catch_exceptions=False).output


def test_the_demo_workspace_checks_clean():
    assert check(folder.DEMO).splitlines()[-1].startswith("No problem found")


@pytest.mark.parametrize(
    ("file", "text", "problem"),
    [
        (
            "articles/returns.md",
            "---\ntitle: Returns\nregion: US\n---\nWe like you.\n\nReturn any item within 45 days.",
            r"articles/returns.md:7: says 45 days, but POL-RET-021@v2#s1 .* says 30 days$",
        ),
        (
            "policies/second.md",
            "---\nid: POL-RET-021\nversion: 2\ntitle: R\neffective_from: 2021-01-01\n---\n## 1. W\nText.",
            r"policies/second.md:1: overlaps",
        ),
        (
            "policies/account.md",
            "---\nid: POL-ACC-005\nversion: 1\ntitle: A\neffective_from: 2020-03-01\n---\n## 9. Other\nText.",
            r"rules/account.cedar:\d+: .*POL-ACC-005",
        ),
        ("scenarios/mine.yaml", "world: nowhere.yaml\nscenarios: [", r"scenarios/mine.yaml:\d+: "),
    ],
)
def test_check_names_the_file_and_line_of_a_fault(tmp_path, file, text, problem):
    own = shutil.copytree(folder.DEMO, tmp_path / "own")
    (own / file).parent.mkdir(exist_ok=True)
    (own / file).write_text(text)
    with pytest.raises(BadFile, match=problem):
        check(own)
