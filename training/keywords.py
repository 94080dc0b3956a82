"""Trains the vote from words and letters, and finds how much it counts beside the encoders'.

    uv run --with scikit-learn training/keywords.py

The shares are fitted on the held-out turns, so that a probability means what it says.
"""

from collections import defaultdict
from itertools import accumulate, pairwise

import numpy as np
from lessons import words
from marks import Example, examples, labels
from safetensors.numpy import save
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.svm import LinearSVC

from casework.understanding import keywords, ngrams, tags

BUCKETS, STEPS = 2**17, 127


def stretches(example: Example) -> list[list[str]]:
    return [
        [word.text for word in words(Example("", (one._replace(opens=True),)))] for one in example.stretches
    ]


def letters(taught: list[Example]) -> dict[str, np.ndarray]:
    rows, rarity = ngrams.table([" ".join(said) for one in taught for said in stretches(one)], BUCKETS)
    rows.sum_duplicates()
    truth = [stretch.label for one in taught for stretch in one.stretches]
    model = LinearSVC(C=2, tol=0.1, dual=True, random_state=0).fit(rows, truth)
    step = np.quantile(abs(model.coef_), 0.9999) / STEPS
    return {
        "rarity": rarity.astype(np.float16),
        "letters": np.ascontiguousarray((model.coef_.T / step).round().clip(-STEPS, STEPS), np.int8),
        "lean": (model.intercept_ / step).astype(np.float32),
    }


def shares(votes: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """`votes` has a score for each stretch, voter and label."""
    spread = votes.std(axis=(0, 2))

    def surprise(some: np.ndarray) -> float:
        return -log_softmax(np.einsum("v,evl", some / spread, votes), 1)[np.arange(len(truth)), truth].mean()

    return (minimize(surprise, np.ones(len(spread)) / 2).x / spread).astype(np.float32)


def main() -> None:
    weights, tried = letters([one for one in examples() if not one.held_out]), defaultdict(list)
    for example in (one for one in examples() if one.held_out and one.after is not None):
        each, english = stretches(example), example.language == "en"
        whole = [word for said in each for word in said]
        heard = tags.read(whole, whole, example.after, english=english)
        places = pairwise(accumulate(map(len, each), initial=0))
        for stretch, said, (start, end) in zip(example.stretches, each, places, strict=True):
            votes = np.log(heard.acts[start:end]).mean(0), keywords.vote(" ".join(said), weights)
            tried[keywords.sitting(example.after, english=english)].append((votes, stretch.label))
    for sitting, some in sorted(tried.items()):
        votes, truth = (
            np.array([one for one, _ in some], float),
            np.array([labels().index(n) for _, n in some]),
        )
        weights[sitting] = shares(votes, truth)
        together = (np.einsum("v,evl", weights[sitting], votes).argmax(1) == truth).mean()
        alone = (truth == votes.argmax(2).T).mean(1)
        print(f"{sitting}: {together:.1%} of {len(truth)}; encoders {alone[0]:.1%}, letters {alone[1]:.1%}")
    keywords.WEIGHTS.write_bytes(save(weights))


if __name__ == "__main__":
    main()
