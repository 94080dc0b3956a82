"""How well `casework ask` answers from help centres.

    python benchmarks/answers.py DATA [--also tuning held-out translated]

DATA holds a folder for each help centre, with `docs/` and `questions.jsonl`. A line of that file has a
`question`, the `articles` that answer it (none, if it should go to a person) and a phrase that a right quote
`must_contain`. The demo workspace is measured too, on `questions/demo.jsonl`. The folders beside that file
hold more questions on the same help centres, with no phrases. `translated` has some of the tuning and demo
questions in six other languages.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

QUESTIONS = Path(__file__).with_name("questions")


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
    phrased = [row for row in answerable if row.get("must_contain")]
    quoted = [row for row in phrased if row in right and plain(row["must_contain"]) in plain(row["answer"])]
    wrong = [row for row in rows if row["answer"] and row not in right]
    cells = [share(some, answerable) for some in (first, in_five, right)]
    cells.append(share(quoted, phrased) if phrased else "")
    print(f"| {name} | {' | '.join(cells)} | {share(wrong, rows)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--also", nargs="+", choices=["tuning", "held-out", "translated"], default=[])
    options = parser.parse_args()
    centres = sorted(file.parent for file in options.data.glob("*/questions.jsonl"))
    if not centres:
        parser.error("no folder in it holds a questions.jsonl")

    print("| Questions | First | In five | Right answer | With the phrase | Wrong answer |")
    print("|---|---|---|---|---|---|")
    sets = {"Help centres": {centre: centre / "questions.jsonl" for centre in centres}}
    sets |= {name: {c: QUESTIONS / name / f"{c.name}.jsonl" for c in centres} for name in options.also}
    for name, files in sets.items():
        results = {centre.name: run(file, f"--docs={centre / 'docs'}") for centre, file in files.items()}
        report(f"{name}, all", [row for rows in results.values() for row in rows])
        for centre, rows in results.items():
            report(f"{name}, {centre}", rows)
    report("Demo", run(QUESTIONS / "demo.jsonl"))
    if "translated" in options.also:
        report("translated, demo", run(QUESTIONS / "translated" / "demo.jsonl"))


if __name__ == "__main__":
    main()
