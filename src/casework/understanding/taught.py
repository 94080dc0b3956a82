"""How a workspace's own examples sway the encoders, with no training.

A message goes their way when it is more like them than like the examples of what the encoders took it for.
"""

import json
import math
import re
import zlib
from collections import Counter
from collections.abc import Mapping
from functools import cache

import numpy as np

from casework.cache import made_once
from casework.contracts.needs import OTHER, Need
from casework.contracts.reading import plain
from casework.encoder import multilingual, tagger
from casework.encoder.runtime import Array, softmax, unit
from casework.understanding import examples

_NEAREST, _RIVALS, _RIVAL_LENGTH = 3, 24, 70
_ASKING = 0.23  # the share in likeness of what a sentence asks for. The rest is what it is about.
# Log odds: for each unit of likeness, for the encoders' word, and for their finding no built-in need.
_SHARPNESS, _HEAD_START, _UNMET = 33, 1.6, 5
_RARE, _SHARED = 20, 0.06  # a word with fewer uses in the built-in examples adds this to a likeness


class Taught:
    def __init__(self, own: examples.ByLanguage, needs: Mapping[str, Need]) -> None:
        texts: dict[str, list[str]] = {}
        for label, some in (pair for labels in own.values() for pair in labels.items()):
            texts.setdefault(label, []).extend(some)
        for label in texts.keys() - examples.built_in()["en"].keys():
            texts[label] += filter(None, [needs.get(label, Need()).describe])
        self._vectors = {label: _kept(some) for label, some in texts.items() if some}
        self._rare = {label: _rare(" ".join(texts[label])) for label in self._vectors}

    def sway(self, odds: dict[str, float], text: str) -> dict[str, float]:
        """The likeliest first."""
        if not self._vectors or odds.keys() - set(tagger.names("acts")):  # then they are swayed already
            return odds
        vector = _vector(text)
        own = np.array([_likeness(some, vector) for some in self._vectors.values()])
        own += [_SHARED * bool(rare & _words(text)) for rare in self._rare.values()]
        lead = own.max() - _likeness(_rivals(next(iter(odds))), vector)
        rest = 1 / (1 + math.exp(_SHARPNESS * lead + _UNMET * odds[OTHER] - _HEAD_START))
        shares = ((1 - rest) * softmax(2 * _SHARPNESS * own)).tolist()
        taken = dict(zip(self._vectors, shares, strict=True))
        odds = {label: taken.get(label, 0) + rest * odds.get(label, 0) for label in odds | taken}
        return dict(sorted(odds.items(), key=lambda item: -item[1]))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", plain(text)))


def _rare(text: str) -> set[str]:
    return {word for word in _words(text) if _uses()[word] < _RARE}


@cache
def _uses() -> Counter[str]:
    everything = (
        text for labels in examples.built_in().values() for texts in labels.values() for text in texts
    )
    return Counter(word for text in everything for word in _words(text))


def _vector(text: str) -> Array:
    words = tuple(plain(text).split()[: tagger.MOST_WORDS]) or (".",)
    about, asking = multilingual.meaning(plain(text)), unit(tagger.scores(words).rows.mean(0))
    return np.concatenate([about * (1 - _ASKING) ** 0.5, asking * _ASKING**0.5])


def _likeness(some: Array, vector: Array) -> float:
    """To the nearest few, or to one that is nearly the same, since one example may correct one message."""
    nearest = np.sort(np.einsum("ij,j", some, vector))[-_NEAREST:]
    return float(max(nearest.sum() / _NEAREST, 1 - _NEAREST * (1 - nearest[-1])))


@cache
def _rivals(label: str) -> Array:
    short = (text for text in examples.built_in()["en"][label] if len(text) < _RIVAL_LENGTH)
    chosen = sorted(short, key=lambda text: zlib.crc32(text.encode()))[:_RIVALS]
    return _kept([re.sub(r"[][]", "", text) for text in chosen])


def _kept(texts: list[str]) -> Array:
    recipe = json.dumps([multilingual.prepare("multilingual").name, _ASKING, texts]).encode()
    folder = made_once("examples", recipe, lambda to: np.save(to / "vectors", list(map(_vector, texts))))
    return np.asarray(np.load(folder / "vectors.npy"))
