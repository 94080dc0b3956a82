import pytest

from casework.contracts.errors import CaseworkError
from casework.understanding import classifier
from casework.understanding.triager import plain_reader

EXAMPLES = {
    "repair.book": ["book a repair for my bike", "my bike needs fixing", "can you service my bicycle"],
    "rental.book": ["I want to rent a tandem", "can I hire a bike for a day", "bike rental please"],
}


def intent(own, message):
    return plain_reader([(text, label) for label, texts in own.items() for text in texts])(message).intent


def test_an_operators_own_intents_are_learned(own_cache):
    assert intent(EXAMPLES, "please repair my bicycle") == "repair.book"


def test_a_second_start_does_not_train_again(own_cache, monkeypatch):
    first = intent(EXAMPLES, "hire a tandem")
    monkeypatch.setattr(classifier, "_train", None)
    assert intent(EXAMPLES, "hire a tandem") == first


def test_changed_examples_take_effect(own_cache):
    assert intent(EXAMPLES, "sell me a helmet") != "shop"
    assert intent(EXAMPLES | {"shop": ["sell me a helmet", "buy a lock"]}, "sell me a helmet") == "shop"


@pytest.mark.parametrize("kept", [0, 1000])
def test_a_damaged_cache_is_rebuilt(own_cache, kept):
    intent(EXAMPLES, "hi")
    [saved] = own_cache.glob("triage/*/*.npz")
    saved.write_bytes(saved.read_bytes()[:kept])
    assert intent(EXAMPLES, "please repair my bicycle") == "repair.book"


def test_too_many_or_too_few_examples_are_refused():
    with pytest.raises(CaseworkError, match="keep at most 20,000"):
        classifier.trained([classifier.Example(f"message {n}", str(n % 2)) for n in range(20_001)])
    with pytest.raises(CaseworkError, match="at least two intents"):
        classifier.trained([classifier.Example("hello", "greeting")])
