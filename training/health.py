"""Learns the direction in which clauses about health lie: `uv run python training/health.py`."""

import random
from pathlib import Path

import numpy as np

from casework.encoder import DIMENSIONS, encode
from casework.llm import health

HERE = Path(__file__).parent


def clauses(lines):
    return [line[start:end] for line in lines for start, end in health.clauses(line)]


def main():
    files = sorted(HERE.parent.glob("src/casework/needs/*/examples/*.txt"))
    requests = [line for file in files for line in file.read_text().splitlines() if line and line[0] != "#"]
    random.Random(1).shuffle(requests)
    told = (HERE / "health.txt").read_text().splitlines()
    others = clauses([*requests[:500], *(HERE / "not-health.txt").read_text().splitlines()])
    vectors = encode([*told, *others])
    # Ridge regression, towards 1 for health and 0 for the others.
    direction = np.linalg.solve(vectors.T @ vectors + np.eye(DIMENSIONS), vectors[: len(told)].sum(axis=0))
    np.save(health.DIRECTION, direction.astype(np.float32))
    unseen = clauses(requests[500:1500])
    taken = (encode(unseen) @ direction > health.LIKELY).sum()
    print(f"{taken} of {len(unseen)} unseen clauses of ordinary requests would be taken for health")


if __name__ == "__main__":
    main()
