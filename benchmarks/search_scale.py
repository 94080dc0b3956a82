"""How the time of a search grows with the number of passages, and what the approximate index loses.

    python benchmarks/search_scale.py DATA

DATA is as for answers.py. Its real passages are multiplied: each copy swaps a third of its words for those of
another passage, and its vector is a mix of the two with some noise, since embedding them all would take half
an hour. A fifth are internal and a fifth for another region. Both sizes share one database and one index.
Storing and searching are the production code's.
"""

import argparse
import json
import random
import statistics
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np

from casework.contracts import clock
from casework.encoder import encode
from casework.knowledge import cutting, plain
from casework.knowledge.importing import sources
from casework.site import boot
from casework.workspace import folder

SIZES = (5_000, 50_000)
_PER_ARTICLE = 10
_LIMITS = ["", "", "", "audience: internal", "region: EU"]


def multiplied(texts: list[str], vectors: np.ndarray, size: int) -> tuple[folder.Workspace, np.ndarray]:
    choose, noise = random.Random(size), np.random.default_rng(size)
    sections, mixed = [], []
    for number in range(size):
        one, other = number % len(texts), choose.randrange(len(texts))
        words = [
            w if choose.random() > 1 / 3 else choose.choice(texts[other].split()) for w in texts[one].split()
        ]
        sections.append(f"## Part {number}\n\nSee {' '.join(words)}\n")
        mixed.append(2 * vectors[one] + vectors[other] + noise.normal(0, 0.04, vectors.shape[1]))
    files = {
        f"articles/{number}.md": f"---\ntitle: Help\n{choose.choice(_LIMITS)}\n---\n"
        + "\n".join(sections[number : number + _PER_ARTICLE])
        for number in range(0, size, _PER_ARTICLE)
    }
    files["casework.toml"] = '[business]\nname = "Scale"\ndefault_region = "US"\n'
    return folder.parse(files), np.array(mixed) / np.linalg.norm(mixed, axis=1, keepdims=True)


def store(workspace: folder.Workspace, vectors: np.ndarray):
    from casework.knowledge import index
    from casework.tenants.actors import Actor
    from casework.tenants.models import Tenant
    from casework.workspace import releases

    def stand_in(texts: list[str]) -> np.ndarray:
        """A passage's sentences follow its heading in the list, and take its vector."""
        numbers = [0]
        for text in texts:
            numbers.append(int(text.split()[2]) if text.startswith("Help: Part ") else numbers[-1])
        return vectors[numbers[1:]]

    release, _ = releases.store(workspace, actor=Actor(Tenant.objects.create(slug=len(vectors)).id, "scale"))
    with patch.object(index, "encode", stand_in):
        index.build(release, workspace)
    return release


def measure(releases: list, questions: list[str]) -> None:
    from casework.knowledge import index
    from casework.knowledge.search import search

    def ask(release, question: str):
        return search(release, question, region="US", day=clock.now().date(), language="en").ranked[0]

    times = [[] for _ in releases]
    for question in questions * 2:  # the sizes take turns, so that other load falls on both alike
        for release, own in zip(releases, times, strict=True):
            started = time.perf_counter()
            ask(release, question)
            own.append(1000 * (time.perf_counter() - started))
    for size, release, own in zip(SIZES, releases, times, strict=True):
        quick = [ask(release, question) for question in questions]
        with patch.object(index, "EXACT_UP_TO", size):
            same = sum(ask(release, q) == best for q, best in zip(questions, quick, strict=True))
        print(
            f"{size:,} passages: median {statistics.median(own):.0f} ms, p95 {np.percentile(own, 95):.0f} ms;"
            f" the same best passage as an exact search for {same} of {len(questions)}"
        )
    print(f"Ratio of the medians: {statistics.median(times[1]) / statistics.median(times[0]):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    files = sorted(parser.parse_args().data.glob("*/questions.jsonl"))
    if not files:
        parser.error("no folder in it holds a questions.jsonl")
    questions = [json.loads(line)["question"] for file in files for line in file.read_bytes().splitlines()]
    texts = [
        " ".join(word for word in f"{p.title} {plain.without_links(p.text)}".split() if word[0].isalnum())[
            :900
        ]
        for file in files
        for article in sources.read_path(file.parent / "docs").articles.values()
        for p in cutting.passages(article)
    ]
    vectors = encode(texts)
    with boot.scratch():
        measure([store(*multiplied(texts, vectors, size)) for size in SIZES], questions)


if __name__ == "__main__":
    main()
