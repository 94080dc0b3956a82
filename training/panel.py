"""Trains the panel's third voter, on letters and words, and finds how much each voter's word counts.

    uv run --with scikit-learn training/panel.py

The shares are fitted on the held-out examples, so that a probability means what it says.
"""

import numpy as np
from lessons import examples, plain, unmarked
from safetensors.numpy import save_file
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.svm import LinearSVC

from casework.understanding import ngrams, panel

BUCKETS, STEPS = 2**17, 127


def letters(texts: list[str], labels: list[str]) -> dict[str, np.ndarray]:
    rows, rarity = ngrams.table(texts, BUCKETS)
    rows.sum_duplicates()
    model = LinearSVC(C=2, tol=0.1, dual=True, random_state=0).fit(rows, labels)
    step = np.quantile(abs(model.coef_), 0.9999) / STEPS
    return {
        "labels": np.frombuffer(" ".join(model.classes_).encode(), np.uint8),
        "rarity": rarity.astype(np.float16),
        "letters": np.ascontiguousarray((model.coef_.T / step).round().clip(-STEPS, STEPS), np.int8),
        "lean": (model.intercept_ / step).astype(np.float32),
    }


def shares(votes: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """`votes` has a score for each example, voter and label."""
    spread = votes.std(axis=(0, 2))

    def surprise(some: np.ndarray) -> float:
        return -log_softmax(np.einsum("v,evl", some / spread, votes), 1)[np.arange(len(truth)), truth].mean()

    return (minimize(surprise, np.ones(len(spread)) / 2).x / spread).astype(np.float32)


def main() -> None:
    known = [(example, plain(unmarked(example.text))) for example in examples()]
    taught = [(text, example.labels[0]) for example, text in known if not example.held_out]
    weights = letters(*map(list, zip(*taught, strict=True)))
    save_file(weights, panel.WEIGHTS)
    labels = sorted({label for _, label in taught})
    for sitting, voters in panel.SITTINGS.items():
        tried = [
            (e, text) for e, text in known if e.held_out and (e.language == "en") != (sitting == "other")
        ]
        votes = np.array([[panel.VOTERS[voter](text) for voter in voters] for _, text in tried], float)
        truth, languages = (
            np.array([labels.index(e.labels[0]) for e, _ in tried]),
            [e.language for e, _ in tried],
        )
        weights[sitting] = shares(votes, truth)
        right = np.einsum("v,evl", weights[sitting], votes).argmax(1) == truth
        alone = dict(zip(voters, (truth == votes.argmax(2).T).mean(1).round(3).tolist(), strict=True))
        each = {one: round(float(right[np.isin(languages, one)].mean()), 3) for one in sorted(set(languages))}
        print(f"{sitting}: right among those held out: {each}; each voter alone: {alone}")
    save_file(weights, panel.WEIGHTS)


if __name__ == "__main__":
    main()
