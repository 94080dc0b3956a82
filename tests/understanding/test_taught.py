"""A workspace's own examples take effect with no training."""

import pytest

from casework.contracts.needs import Need
from casework.understanding.triager import Triager

FITTING = [
    "cancel my appointment",
    "I can't make my fitting on Tuesday",
    "please call off my booking at the store",
    "I need to cancel the slot I reserved",
    "won't be able to come to my appointment",
]
ENGRAVING = [
    "can you engrave it",
    "I'd like a name engraved on the watch",
    "do you do engraving",
    "please put a date inside the ring",
    "add an inscription to my order",
]


@pytest.fixture(scope="module")
def read(demo_workspace):
    needs = {
        **demo_workspace.catalogue.needs,
        "fitting.cancel": Need(describe="Cancel a fitting appointment"),
    }
    own = {
        "fitting.cancel": FITTING,
        "engraving": ENGRAVING,
        "order.return": ["I'd like to do a boomerang on this"],
    }
    triager = Triager({"en": own}, needs)
    return lambda message: (reading := triager.read([message])).confident and reading.intent


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("could you cancel my fitting for me", "fitting.cancel"),
        ("could you engrave her initials on the back", "engraving"),
        ("¿podéis grabar un nombre en el anillo?", "engraving"),
        ("Können Sie einen Namen eingravieren?", "engraving"),
    ],
)
def test_five_english_examples_teach_a_need_in_any_language(read, message, intent):
    assert read(message) == intent


@pytest.mark.parametrize(
    ("message", "intent"),
    [("cancel my order", "order.cancel"), ("I need to cancel my subscription", "subscription.cancel")],
)
def test_a_new_need_leaves_its_neighbours_alone(read, message, intent):
    assert read(message) == intent


def test_one_example_corrects_one_message(read):
    assert read("i'd like to do a boomerang on this") == "order.return"


def test_what_sounds_like_a_remark_can_be_taught_as_a_need(demo_workspace):
    said = ["I hired a new assistant last week", "we have a new colleague", "somebody joined our team"]
    reading = Triager({"en": {"team.add_seat": said}}, demo_workspace.catalogue.needs).read(said[:1])
    assert (reading.intent, reading.confident) == ("team.add_seat", True)
