"""How well `casework ask` answers from help centres.

    python benchmarks/answers.py DATA

DATA holds a folder for each help centre, with `docs/` and `questions.jsonl`. A line of that file has a
`question`, the `articles` that answer it (none, if it should go to a person) and a phrase that a right quote
`must_contain`. The demo workspace is measured too, on `demo-questions.jsonl`.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

HALVES = {"first half": slice(0, None, 2), "second half": slice(1, None, 2), "all": slice(None)}


def run(questions: Path, *options: str) -> list[dict]:
    text = questions.read_text(encoding="utf-8-sig")
    command = [sys.executable, "-m", "casework", "ask", "--jsonl", *options]
    printed = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    pairs = zip(filter(str.strip, text.splitlines()), printed.splitlines(), strict=True)
    return [json.loads(asked) | json.loads(answered) for asked, answered in pairs]


def report(name: str, rows: list[dict]) -> None:
    def share(some: list[dict], of: list[dict]) -> str:
        return f"{len(some)}/{len(of)} ({len(some) / max(len(of), 1):.0%})"

    def plain(text: str) -> str:
        return " ".join(text.casefold().split())

    answerable = [row for row in rows if row["articles"]]
    first = [row for row in answerable if set(row["sources"][:1]) & set(row["articles"])]
    in_five = [row for row in answerable if set(row["sources"]) & set(row["articles"])]
    right = [row for row in first if row["answer"]]
    quoted = [row for row in right if plain(row.get("must_contain") or "") in plain(row["answer"])]
    wrong = [row for row in rows if row["answer"] and row not in right]
    cells = [share(some, answerable) for some in (first, in_five, right, quoted)]
    print(f"| {name} | {' | '.join(cells)} | {share(wrong, rows)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    files = sorted(parser.parse_args().data.glob("*/questions.jsonl"))
    if not files:
        parser.error("no folder in it holds a questions.jsonl")
    centres = {file.parent.name: run(file, f"--docs={file.parent / 'docs'}") for file in files}
    demo = run(Path(__file__).with_name("demo-questions.jsonl"))

    print("| Questions | First | In five | Right answer | With the phrase | Wrong answer |")
    print("|---|---|---|---|---|---|")
    for half, part in HALVES.items():
        report(f"Help centres, {half}", [row for rows in centres.values() for row in rows[part]])
    for name, rows in centres.items():
        report(name, rows)
    for half, part in HALVES.items():
        report(f"Demo, {half}", demo[part])


if __name__ == "__main__":
    main()
