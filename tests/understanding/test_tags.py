import pytest

from casework.contracts.reading import Goods, plain
from casework.understanding import tags
from casework.understanding.slots.mentions import counted


def heard(text, after=""):
    return tags.read(text.split(), plain(text).split(), after, english=True)


def test_the_last_reply_decides_what_a_follow_up_asks():
    asked = {
        after: next(iter(heard("ok then cancel it", after).odds))
        for after in ("order.status:told", "subscription.status:told")
    }
    assert list(asked.values()) == ["order.cancel", "subscription.cancel"]


def test_goods_have_a_role_and_a_count():
    goods = heard("The tent is great but two of the pegs arrived bent").marks().goods
    assert goods == (Goods(text="tent", role="fine"), Goods(text="pegs", role="meant", count="2"))


def test_in_a_change_a_number_is_the_new_quantity():
    (goods,) = heard("please make it 3 scarves on my order").marks(changing=True).goods
    assert goods.count.rstrip("?") == "=3"


def test_each_word_of_a_long_message_is_read():
    story = " ".join(f"On day {n} of our holiday we walked to another village." for n in range(30))
    read = heard(f"{story} Please cancel my subscription.")
    assert len(read.acts) == len(read.words) > 300
    assert [next(iter(some.odds)) for some in (read[:100], read[-4:])] == ["aside", "subscription.cancel"]


@pytest.mark.parametrize(
    ("count", "written", "units"),
    [
        ("2", None, 2),
        ("all", 1, 5),
        ("=2", None, 3),
        ("=0", None, 5),
        ("-1", None, 1),
        ("+1", 1, None),
        ("=7", None, None),
        ("2?", 2, 2),
        ("2?", 3, None),
        ("2?", None, None),
    ],
)
def test_a_count_gives_the_units_of_five_that_are_concerned(count, written, units):
    assert counted(count, 5, written) == units
