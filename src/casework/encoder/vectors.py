"""Turns sentences into vectors whose dot product says how alike they are in meaning."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from casework.encoder import runtime
from casework.encoder.download import ENCODER

DIMENSIONS = 384
MAX_TOKENS = 256  # the length that the model's makers give for it
_WORTH_TWO_THREADS = 32

_loading = threading.Lock()


def encode(texts: Sequence[str]) -> NDArray[np.float32]:
    """One unit-length row for each text. Only a text's first `MAX_TOKENS` tokens count."""
    if not texts:
        return np.empty((0, DIMENSIONS), np.float32)
    with _loading:
        model = _model()
    # One text at a time: the int8 model scales its activations over the whole batch, so in a batch a
    # text's vector would depend on its neighbours.
    if len(texts) < _WORTH_TWO_THREADS:
        return np.stack([model.vector(text) for text in texts])
    with ThreadPoolExecutor(2) as pool:
        return np.stack(list(pool.map(model.vector, texts)))


def encode_words(text: str) -> list[tuple[str, NDArray[np.float32]]]:
    """Each word, with a row for each of its tokens as it is meant in this text. A longer row matters more."""
    with _loading:
        model = _model()
    return model.words(text)


class _Model:
    def __init__(self) -> None:
        from tokenizers import Tokenizer, Truncation

        folder = ENCODER.fetch()
        vocabulary, weights = (folder / name for name in ENCODER.files)
        with runtime.loading(folder):
            tokenizer = Tokenizer.from_file(vocabulary)
            self._session = runtime.session(weights)
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()

    def words(self, text: str) -> list[tuple[str, NDArray[np.float32]]]:
        ids = self._ids(text)
        pieces = [self._tokenizer.id_to_token(token) or "" for token in ids]
        # The first and last tokens only frame the text.
        starts = [n for n, piece in enumerate(pieces) if n and not piece.startswith("##")]
        rows = self._rows(ids)
        return [("".join(pieces[a:b]).replace("##", ""), rows[a:b]) for a, b in pairwise(starts)]

    def _ids(self, text: str) -> list[int]:
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        return list(self._tokenizer.encode(text.encode(errors="replace").decode()).ids)

    def _rows(self, tokens: list[int]) -> NDArray[np.float32]:
        ids = np.array([tokens], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0][0])

    def vector(self, text: str) -> NDArray[np.float32]:
        mean: NDArray[np.float32] = self._rows(self._ids(text)).mean(axis=0)
        return mean / np.float32(np.linalg.norm(mean))


_model = cache(_Model)
