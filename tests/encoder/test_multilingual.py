import numpy as np
import pytest

from casework.encoder import multilingual, tagger

TEXTS = ["My parcel is late", "Mein Paket hat Verspätung", "Paczka się spóźnia", "Reset my password"]


def test_it_gives_what_the_makers_model_gives():
    first, *others = map(multilingual.meaning, TEXTS)
    # From the same checkpoint in PyTorch, with no rounding to whole numbers.
    assert [first @ other for other in others] == pytest.approx([0.876, 0.694, 0.632], abs=0.015)


@pytest.mark.parametrize(
    "text", ["", " \u200b ", "héllo 🙂", "half a pair \ud83d", "word " * 5000, "x" * 9000]
)
def test_any_text_is_read(text):
    assert np.linalg.norm(multilingual.meaning(text)) == pytest.approx(1, abs=1e-5)
    words = tuple(text.split()[: tagger.MOST_WORDS])
    for deep in (False, True):
        scores = tagger.scores(words, deep=deep)
        assert scores.acts.shape == (len(words), len(tagger.names("acts")))
        assert np.isfinite(scores.acts).all()
