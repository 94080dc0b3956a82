"""Measures the mail parser: `uv run python benchmarks/mail.py FOLDER`.

FOLDER holds .eml files and expected.jsonl, with one {"file", "kind", "keeps", "drops"} for each. A third of
the files, chosen by a hash of their names, is held out and reported apart.
"""

import argparse
import json
import time
import zlib
from pathlib import Path

from casework.channels.email.parsing import parse


def judge(folder, row):
    raw = (folder / row["file"]).read_bytes()
    started = time.perf_counter()
    parsed = parse(raw)
    seconds = time.perf_counter() - started
    text = " ".join(parsed.text.split())
    marks = {"Right kind": parsed.kind == row["kind"]}
    if row["kind"] == "message":
        marks["Person's message taken as one"] = parsed.kind == "message"
        marks["New words kept"] = all(" ".join(phrase.split()) in text for phrase in row["keeps"])
    if row["drops"]:
        marks["History dropped"] = not any(" ".join(phrase.split()) in text for phrase in row["drops"])
    return marks, seconds


def report(title, folder, rows):
    results = {row["file"]: judge(folder, row) for row in rows}
    slowest = max((seconds for _, seconds in results.values()), default=0)
    print(f"{title}: {len(rows)} mails, the slowest in {slowest * 1000:.0f} ms")
    for measure in ("Right kind", "Person's message taken as one", "New words kept", "History dropped"):
        marked = {file: marks[measure] for file, (marks, _) in results.items() if measure in marks}
        missed = [file for file, right in marked.items() if not right]
        print(f"  {measure}: {len(marked) - len(missed)} of {len(marked)}", *missed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--development", action="store_true", help="Leave the held-out third unread.")
    arguments = parser.parse_args()
    lines = (arguments.folder / "expected.jsonl").read_text(encoding="utf-8-sig").splitlines()
    rows = [json.loads(line) for line in lines if line.strip()]
    held_out = [row for row in rows if zlib.crc32(row["file"].encode()) % 3 == 0]
    report("Development", arguments.folder, [row for row in rows if row not in held_out])
    if not arguments.development:
        report("Held out", arguments.folder, held_out)


if __name__ == "__main__":
    main()
