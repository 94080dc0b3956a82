"""What each word of a message does. A quick encoder settles the easy ones, and a deep one joins it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from casework.contracts.reading import Goods, Marks, Role, fold, plain
from casework.encoder import tagger
from casework.encoder.runtime import Array, softmax

Odds = dict[str, float]

_EASY, _EASY_WORDS = 0.95, 14
_DEEP = 0.6  # its share of the vote
_NAMED, _WITHIN, _WISHED = 0.5, 0.02, 0.55
_MEANT, _FINE, _NOT_MEANT = 0.6, 0.65, 0.3
_SURE, _UNSAID = 0.75, 0.4  # of a count
_LEAD_IN = 20  # words of a long message that are read again, before each further stretch of it
_EDGES = ",.;:!?()\"'…- "


@dataclass(frozen=True)
class Tags:
    """Some words, with a row of chances for each."""

    words: Sequence[str]
    acts: Array
    counts: Array
    flags: Array
    roles: Array
    wishes: Array

    def __getitem__(self, some: slice) -> "Tags":
        return Tags(*(field[some] for field in vars(self).values()))

    def flag(self, name: str) -> Array:
        """That a stretch `begins` with each word, that a matter `opens` with it, or that it `names` goods."""
        return self.flags[:, tagger.names("flags").index(name)]

    @property
    def turns(self) -> Array:
        """For each word, the chance that the message goes on to do something else with it."""
        changes = abs(np.diff(self.acts, axis=0, prepend=self.acts[:1])).sum(1) / 2
        return np.asarray(np.maximum(self.flag("begins"), changes))

    @property
    def odds(self) -> Odds:
        """Of what they do together, the likeliest first."""
        return dict(sorted(_mean(self.acts, "acts").items(), key=lambda item: -item[1]))

    def marks(self, *, changing: bool = False) -> Marks:
        """Where an order is `changing`, a number is the quantity that it is to have."""
        wanted = self.roles[:, tagger.names("roles").index("wanted")] > _NAMED
        return Marks(
            goods=tuple(self._goods(changing)),
            wanted=" ".join(
                fold(w).strip(_EDGES) for w, is_it in zip(self.words, wanted, strict=True) if is_it
            ),
            count=self._count(changing),
            wishes=tuple(wish for wish, chance in _mean(self.wishes, "wishes").items() if chance > _WISHED),
        )

    def _goods(self, changing: bool) -> Iterator[Goods]:
        names, place = self.flag("names"), 0
        near = names > _NAMED / 2
        near[1:-1] |= near[:-2] & near[2:] & (names[1:-1] > _WITHIN)  # as in "faca do pão"
        commas = np.cumsum([0, *(word[-1] in ",.;:!?" for word in self.words[:-1])])  # each ends a name
        for (is_near, _), run in groupby(zip(near, commas, strict=True)):
            start, place = place, place + len(list(run))
            some = self[start:place]
            if is_near and names[start:place].max() > _NAMED and (text := " ".join(some.words).strip(_EDGES)):
                yield Goods(text=fold(text), role=some._role(), count=some._count(changing))

    def _role(self) -> Role:
        chances = _mean(self.roles, "roles")
        whole = chances["meant"] + chances["fine"] + chances["other"]
        if chances["meant"] > _MEANT * whole:
            return "meant"
        if chances["fine"] > _FINE * whole:
            return "fine"
        return "other" if chances["meant"] < _NOT_MEANT * whole else ""

    def _count(self, changing: bool) -> str:
        chances = _mean(self.counts, "counts")
        unsaid, count = chances.pop(""), max(chances, key=chances.__getitem__)
        if unsaid > _UNSAID or count == "many":
            return ""
        total = "=" * (count.isdigit() and (changing or count == "0"))
        return total + count + "?" * (chances[count] < _SURE * (1 - unsaid))


def _mean(table: Array, head: str) -> Odds:
    return dict(zip(tagger.names(head), table.mean(0).tolist(), strict=True))


def read(words: Sequence[str], seen: Sequence[str], after: str = "", *, english: bool = False) -> Tags:
    """`seen` is each word as the encoders are to see it."""
    pieces = -(-len(words) // (tagger.MOST_WORDS - _LEAD_IN)) if len(words) > tagger.MOST_WORDS else 1
    tables = []
    for start, end in pairwise(len(words) * n // pieces for n in range(pieces + 1)):
        lead = min(start, _LEAD_IN)
        tables.append([one[lead:] for one in _chances(tuple(seen[start - lead : end]), after, english)])
    return Tags(words, *map(np.concatenate, zip(*tables, strict=True)))


def alone(text: str) -> Tags:
    """Read with no context, by the quick encoder."""
    words = text.split()[: 2 * tagger.MOST_WORDS] or ["."]
    return read(words, [plain(word) for word in words])


def _chances(words: tuple[str, ...], after: str, english: bool) -> list[Array]:
    def chances(scores: tagger.Scores) -> list[Array]:
        acts, counts, roles = map(softmax, (scores.acts, scores.counts, scores.roles))
        return [acts, counts, _expit(scores.flags), roles, _expit(scores.wishes)]

    quick = tagger.scores(words, after)
    acts, counts, _, roles, _ = own = chances(quick)
    sure = min(acts.mean(0).max(), counts[:, 0].min(), roles.max(1).min()) > _EASY
    if not english or (sure and len(words) <= _EASY_WORDS):
        return own
    deep = tagger.scores(words, after, deep=True)
    return chances(tagger.Scores(*(_DEEP * a + (1 - _DEEP) * b for a, b in zip(deep, quick, strict=True))))


def _expit(scores: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-scores)))
