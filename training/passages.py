"""Prints what the reader learns from: each question, its passage, and the wrong ones that a search fetches.

python training/passages.py > examples.jsonl
"""

import json
import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from casework.site import boot
from casework.workspace import folder
from casework.workspace.articles import Article, Front

CENTRES = Path(__file__).with_name("centres")
WRONG = 8


def articles(centre: Path) -> Iterator[Article]:
    _, *texts = re.split(r"(?m)^# ", centre.read_text(encoding="utf-8"))
    for number, text in enumerate(texts):
        title, _, body = text.partition("\n")
        yield Article(f"articles/{number}.md", Front(title=title.strip()), body)


def questions(centre: Path) -> Iterator[dict]:
    for suffix in (".jsonl", ".plain.jsonl"):
        for line in centre.with_suffix(suffix).read_text(encoding="utf-8").splitlines():
            yield json.loads(line) | {"plain": suffix != ".jsonl"}


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


def examples(centre: Path) -> Iterator[dict]:
    from casework.knowledge import index, retrieval, search

    by_title = {article.front.title: article for article in articles(centre)}
    release = index.on_its_own(folder.of_articles({a.file: a.source for a in by_title.values()}))
    for row in questions(centre):
        question, answering = search.tidy(release, row["question"]), [by_title[t] for t in row["articles"]]
        passages = [entry.text for article in answering[:1] for entry in index.entries_of(article, "")]
        right = [text for text in passages if folded(row["must_contain"]) in folded(text)]
        if answering and not right:
            raise SystemExit(f"{centre.stem}: no passage holds the phrase of {row['question']!r}")
        hits = retrieval.retrieve(release, question, region="ALL", day=date.max.replace(day=1))
        wrong = [hit.text for hit in hits if hit.passage.document not in {a.file for a in answering}]
        yield {"question": question, "right": right[:1], "wrong": wrong[:WRONG], "plain": row["plain"]}


if __name__ == "__main__":
    with boot.scratch():
        for centre in sorted(CENTRES.glob("*.md")):
            for example in examples(centre):
                print(json.dumps(example))
