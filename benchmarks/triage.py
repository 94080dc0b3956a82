"""Measures triage on public data: `uv run python benchmarks/triage.py DATA_DIR`. See docs/triage.md."""

import argparse
import json
import random
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path

from casework.understanding.examples import built_in
from casework.understanding.history import read_examples
from casework.understanding.triager import plain_reader, triager
from casework.workspace.folder import load

OUT_OF_SCOPE = "NO_NODES_DETECTED"
TRAINED_SETS = {"banking77": "banking77/", "curekart": "hint3/curekart_", "sofmattress": "hint3/sofmattress_"}
COLUMNS = ("rows", "right", "asked", "wrong", "top-1", "mean confidence")


def report(name, results):
    """`results` pairs each reading with the intents that would be right."""
    right = sum(reading.confident and reading.intent in accept for reading, accept in results)
    asked = sum(not reading.confident for reading, _ in results)
    best = sum(reading.intent in accept for reading, accept in results)
    confidence = sum(reading.confidence for reading, _ in results)
    shares = (
        f"{n / len(results):.1%}" for n in (right, asked, len(results) - right - asked, best, confidence)
    )
    print(f"| {name} | {len(results)} | {' | '.join(shares)} |", flush=True)


def measure_workspace(name, path, local):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines()]
    groups, seconds = defaultdict(list), []
    for number, row in enumerate(rows):
        start = time.process_time()
        reading = local.read([row["text"]])
        seconds.append(time.process_time() - start)
        half = "odd" if number % 2 else "even"
        names = [f"{half} rows", f"from {row['source']}", f"read as {reading.language}"]
        for group in ["all", *names]:
            groups[group].append((reading, row["accept"]))
    for group in sorted(groups):
        report(f"{name}, {group}", groups[group])
    return seconds


def time_long_mails(local):
    """Each is a story of about 200 words, from the built-in examples, with one request in it."""
    known, chance, seconds = built_in()["en"], random.Random(0), []
    for _ in range(30):
        lines = [chance.choice(known[chance.choice(["order.damaged", "order.return", "order.status"])])]
        while len(" ".join(lines).split()) < 200:
            lines.insert(chance.randint(0, len(lines)), chance.choice(known["aside"]))
        mail = re.sub(r"[][]", "", " ".join(f"{line.rstrip('.')}." for line in lines))
        start = time.process_time()
        local.read([mail])
        seconds.append(time.process_time() - start)
    return seconds


def measure_trained(name, train, test):
    read = plain_reader(read_examples(train))
    results = [(read(text), [intent]) for text, intent in read_examples(test)]
    report(f"{name}, in scope", [result for result in results if result[1] != [OUT_OF_SCOPE]])
    if outside := [result for result in results if result[1] == [OUT_OF_SCOPE]]:
        report(f"{name}, out of scope", outside)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds messages.jsonl, banking77/ and hint3/")
    parser.add_argument("--only", choices=["workspace", *TRAINED_SETS])
    options = parser.parse_args()
    if not options.data.is_dir():
        parser.error(f"{options.data} is not a folder")

    print(f"| data | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for name, prefix in TRAINED_SETS.items():
        if options.only in (None, name):
            measure_trained(name, options.data / f"{prefix}train.csv", options.data / f"{prefix}test.csv")
    if options.only in (None, "workspace"):
        local = triager(load())
        local.prepare()
        seconds = measure_workspace("messages.jsonl", options.data / "messages.jsonl", local)
        for name, times in {"a message": seconds, "a 200-word mail": time_long_mails(local)}.items():
            print(f"Median processor time to read {name}: {statistics.median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
