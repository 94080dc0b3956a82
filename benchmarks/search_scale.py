"""How the time of a search grows with the number of passages, and what the approximate index loses.

    python benchmarks/search_scale.py DATA

DATA is as for answers.py. Its real passages are multiplied: each copy swaps a third of its words for those of
another passage, and its vector is a mix of the two with some noise, since embedding them all would take half
an hour. A fifth are internal and a fifth for another region. Each size has its own process, database and
index, and they take turns at each question, so that other load falls on both alike. Storing and searching are
the production code's, except that the approximate index is built after the rows are in, which is quicker.
"""

import argparse
import json
import multiprocessing
import random
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from unittest.mock import patch

import numpy as np

from casework.contracts import clock
from casework.contracts.knowledge import Passage
from casework.encoder import encode
from casework.knowledge import cutting, plain
from casework.knowledge.importing import sources
from casework.site import boot
from casework.workspace import folder

SIZES = (5_000, 50_000)
_PER_ARTICLE = 10
_COMPARED = 30  # questions; an exact search of the larger size is slow
_SHOWN = {"audience": "customer", "region": "US", "status": "current"}
_LIMITS = [{}, {}, {}, {"audience": "internal"}, {"region": "EU"}]
_FILES = {
    "casework.toml": '[business]\nname = "Scale"\ndefault_region = "US"\n',
    "articles/help.md": "---\ntitle: Help\n---\nStands for all the copies.\n",
}


def multiplied(texts: list[str], vectors: np.ndarray, size: int) -> Iterator[tuple[Passage, np.ndarray]]:
    choose, noise = random.Random(size), np.random.default_rng(size)
    words = [text.split() for text in texts]
    for number in range(size):
        one, other = number % len(texts), choose.randrange(len(texts))
        text = " ".join(w if choose.random() > 1 / 3 else choose.choice(words[other]) for w in words[one])
        mixed = 2 * vectors[one] + vectors[other] + noise.normal(0, 0.04, vectors.shape[1])
        article, section = divmod(number, _PER_ARTICLE)
        place = {"document": f"articles/{article}.md", "version": "1", "section": str(section + 1)}
        yield Passage(**place, title="Help", text=f"{number} {text}"), mixed / np.linalg.norm(mixed)


def store(copies: list[tuple[Passage, np.ndarray]]):
    from django.db import connection

    from casework.knowledge import index
    from casework.knowledge.models import Embedding
    from casework.tenants.actors import Actor
    from casework.tenants.models import Tenant
    from casework.workspace import releases

    vectors = {passage.text: vector for passage, vector in copies}
    entries = [
        index.Entry(p, p.text, (p.text,) * 5, _SHOWN | _LIMITS[n // _PER_ARTICLE % len(_LIMITS)])
        for n, (p, _) in enumerate(copies)
    ]
    workspace = folder.parse(_FILES)
    release, _ = releases.store(workspace, actor=Actor(Tenant.objects.create(slug="scale").id, "scale"))
    nearest = [each for each in Embedding._meta.indexes if each.name.startswith("embedding_nearest")]
    with connection.schema_editor() as editor:
        for each in nearest:
            editor.remove_index(Embedding, each)
    with (
        patch.object(index, "entries_of", lambda *_: entries),
        patch.object(index, "encode", lambda texts: np.array([vectors[text] for text in texts])),
        patch.object(index, "meanings", lambda text: np.array([vectors[text]] * 6, np.float16)),
    ):
        index.build(release, workspace)
    with connection.schema_editor() as editor:
        editor.execute("SET LOCAL maintenance_work_mem = '512MB'; SET LOCAL statement_timeout = 0")
        editor.execute("SET LOCAL max_parallel_maintenance_workers = 0")  # shared memory may be small
        for each in nearest:
            editor.add_index(Embedding, each)
    return release


def serve(pipe: Connection, texts: list[str], vectors: np.ndarray, size: int) -> None:
    """For each question and way of searching, sends back the best passage and the milliseconds."""
    with boot.scratch():
        from casework.knowledge import index
        from casework.knowledge.retrieval import retrieve
        from casework.knowledge.search import search

        release = store(list(multiplied(texts, vectors, size)))
        where = {"region": "US", "day": clock.now().date()}
        for question, way in iter(pipe.recv, None):
            with patch.object(index, "EXACT_UP_TO", size if way == "exact" else index.EXACT_UP_TO):
                started = time.perf_counter()
                if way == "search":
                    best = search(release, question, **where, language="en").ranked[0]
                else:
                    best = retrieve(release, question, **where)[0].passage
                pipe.send((best, 1000 * (time.perf_counter() - started)))


def measure(pipes: list[Connection], questions: list[str]) -> None:
    def in_turns(way: str, some: list[str]) -> list[list[tuple[Passage, float]]]:
        results = [[] for _ in pipes]
        for question in some:
            for pipe, own in zip(pipes, results, strict=True):
                pipe.send((question, way))
                own.append(pipe.recv())
        return results

    in_turns("search", questions[:5])  # waits for both to be ready, and loads the model
    results = {way: in_turns(way, questions) for way in ("search", "retrieval")}
    for way, both in results.items():
        small, large = (np.percentile([took for _, took in own], [50, 95]) for own in both)
        print(
            f"{way.capitalize()}: median {small[0]:.0f} and {large[0]:.0f} ms,"
            f" ratio {large[0] / small[0]:.2f}; p95 {small[1]:.0f} and {large[1]:.0f} ms"
        )
    exact = in_turns("exact", questions[:_COMPARED])
    for size, quick, slow in zip(SIZES, results["retrieval"], exact, strict=True):
        same = sum(one[0] == other[0] for one, other in zip(quick, slow, strict=False))
        print(f"{size:,} passages: the same best passage as an exact search for {same} of {len(slow)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    files = sorted(parser.parse_args().data.glob("*/questions.jsonl"))
    if not files:
        parser.error("no folder in it holds a questions.jsonl")
    questions = [json.loads(line)["question"] for file in files for line in file.read_bytes().splitlines()]
    random.Random(0).shuffle(questions)
    texts = [
        f"{p.title} {plain.without_links(p.text)}"[:900]
        for file in files
        for article in sources.read_path(file.parent / "docs").articles.values()
        for p in cutting.passages(article)
    ]
    vectors, pipes = encode(texts), []
    for size in SIZES:
        ours, theirs = multiprocessing.Pipe()
        multiprocessing.get_context("spawn").Process(
            target=serve, args=(theirs, texts, vectors, size)
        ).start()
        theirs.close()  # so that a process that fails ends the wait for it
        pipes.append(ours)
    measure(pipes, questions)
    for pipe in pipes:
        pipe.send(None)


if __name__ == "__main__":
    main()
