import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casework.contracts import references
from casework.contracts.money import Money
from casework.contracts.reading import Part
from casework.contracts.records import OrderLine, Variant
from casework.contracts.turn import Words
from casework.understanding.slots import naming, phrases, postal, variants
from casework.understanding.slots.mentions import spoken_of
from casework.understanding.slots.wording import Wording

WEDNESDAY = date(2027, 4, 14)
EN = Wording("en")
FREE = Money(0, "USD")
SHIRT = OrderLine(id="1", name="Shirt", quantity=1, price=FREE, tax=FREE, discount=FREE)


@pytest.mark.parametrize(
    ("message", "address"),
    [
        ("Send it to 4 Mill Lane, York YO1 7HH instead, thanks", "4 Mill Lane, York YO1 7HH"),
        (
            "ship it to my office at 90 Main St., Suite 2, Troy, NY 12180. Thanks!",
            "90 Main St, Suite 2, Troy, NY 12180",
        ),
        ("change it from 7 Alder Court to 19 Cedar Street, Boise", "19 Cedar Street, Boise"),
        ("New address:\n12 Quay Road\nCork T12 X2", "12 Quay Road, Cork T12 X2"),
        ("it's PO Box 118, Nampa ID 83651", "PO Box 118, Nampa ID 83651"),
        ("Bitte an Hauptstr. 5, 50667 Köln schicken", "Hauptstr. 5, 50667 Köln"),
        ("mándenlo a Calle Luna 8, 28004 Madrid por favor", "Calle Luna 8, 28004 Madrid"),
        ("I need to change the address on order 4412, please", ""),
        ("send it to my work", ""),
        (
            "to Dr Ann Bell, c/o Bo Li, Flat 2, 4 Mill Lane, York YO1 7HH",
            "Dr Ann Bell, c/o Bo Li, Flat 2, 4 Mill Lane, York YO1 7HH",
        ),
        ("use 9 Elm Ave. Apt. 3. Reno, NV 89501. I moved last week", "9 Elm Ave, Apt. 3, Reno, NV 89501"),
        ("it's 410 broadway, denver co 80203", "410 broadway, denver co 80203"),
        ("2 of my parcels went the wrong way", ""),
    ],
)
def test_an_address_is_taken_as_written_and_nothing_else_is(message, address):
    language = "de" if "Bitte" in message else "es" if "favor" in message else "en"
    assert str(postal.find(message, Wording(language)) or "") == address


@pytest.mark.parametrize(
    ("message", "asked", "name"),
    [
        ("Please change my display name to Jo K.", False, "Jo K."),
        ("change my name to Ann-Marie O'Neil. Thanks!", False, "Ann-Marie O'Neil"),
        ("set my name to Bo Li. Thanks", False, "Bo Li"),
        ("change my name from Sam to Samuel Reed please", False, "Samuel Reed"),
        ('my name should be "The Green Room"', False, "The Green Room"),
        ("I want my name to be corrected", False, ""),
        ("it's Noé", True, "Noé"),
        ("give me a second", True, ""),
        ("Why?", True, ""),
    ],
)
def test_a_name_is_taken_as_written_and_a_remark_is_not(message, asked, name):
    assert phrases.name(message, EN, asked=asked) == name


@pytest.mark.parametrize(
    ("message", "option"),
    [
        ("I picked red but want green", "green"),
        ("a large instead of medium", "large"),
        ("it's too small", ""),
    ],
)
def test_the_option_that_is_wanted_is_told_from_the_one_that_is_not(message, option):
    assert variants.said_in(Words(text=message), SHIRT, EN) == option


@pytest.mark.parametrize(
    ("message", "item", "meant"),
    [
        ("the batteries", "AA battery", True),
        ("my jakcet", "Rain jacket", True),
        ("the pillow cases", "Pillowcase", True),
        ("I was charged twice", "Phone charger", False),
        ("on my card", "Gift card", False),
        ("make it blue", "Blue vase", False),
        ("the cable", "Oak table", False),
    ],
)
def test_an_item_is_known_through_plurals_and_typos_but_not_by_a_chance_word(message, item, meant):
    assert bool(naming.mentions([item], message, EN)) == meant


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("ord 7012", True),
        ("#7012", True),
        ("7012", True),
        ("ORD-17012", False),
        ("012", False),
        ("inv_7012", False),
    ],
)
def test_a_reference_names_an_order_only_by_its_whole_number(written, named):
    assert references.names(written, "ORD-7012") == named


@pytest.mark.parametrize(
    ("message", "days"),
    [
        ("yesterday's order", {13}),
        ("la commande d'hier", {13}),
        ("the one from Monday", {12}),
        ("am 8. April bestellt", {8}),
        ("three days ago", {10, 11, 12}),
        ("it should have come yesterday", set()),
        ("may I ask", set()),
    ],
)
def test_a_day_counts_only_when_it_is_the_orders_own(message, days):
    wording = Wording("fr" if "hier" in message else "de" if "bestellt" in message else "en")
    assert wording.days(message, WEDNESDAY) == {date(2027, 4, day) for day in days}


@pytest.mark.parametrize(
    ("answer", "choice"),
    [("2", "B"), ("la primera", "A"), ("the last one", "C"), ("the fifth", ""), ("not the first one", "")],
)
def test_a_position_picks_from_the_choices_as_they_were_shown(answer, choice):
    assert Wording("es" if "primera" in answer else "en").picked(answer, ("A", "B", "C")) == choice


@pytest.mark.parametrize(
    ("correction", "address"),
    [
        ("sorry, 21 not 12", "21 Birch Road, Apt 4, Salem, OR 97301"),
        ("apt 14, not apt 4", "12 Birch Road, apt 14, Salem, OR 97301"),
        ("the zip is 97302", "12 Birch Road, Apt 4, Salem, OR 97302"),
        ("no, Keizer, OR 97303", "12 Birch Road, Apt 4, Keizer, OR 97303"),
        ("hmm let me think", "12 Birch Road, Apt 4, Salem, OR 97301"),
    ],
)
def test_an_address_is_amended_part_by_part(correction, address):
    base = postal.find("12 Birch Road, Apt 4, Salem, OR 97301", EN)
    assert str(postal.amended(base, correction, EN, answering=True)) == address


@pytest.mark.parametrize(
    ("message", "option"),
    [
        ("a large please", "Moss / L"),
        ("rust instead of moss", "Rust / M"),
        ("it's too large", ""),
        ("a bigger one", ""),
    ],
)
def test_a_listed_variant_keeps_what_is_not_asked_to_change(message, option):
    listed = tuple(Variant(option=f"{colour} / {size}") for colour in ("Moss", "Rust") for size in "ML")
    line = SHIRT.model_copy(update={"option": "Moss / M", "variants": listed})
    assert variants.said_in(Words(text=message), line, EN) == option


TEXT = (
    "0|2|007|31|99999999999|1e9|½|٣|.|,|(|[|\\|$|-|/|\n|ß|İ|February|days ago|weeks ago|Flat|shirts|a|two|not"
)
PIECES = f"{TEXT}|Mill Lane|PO Box|YO1 7HH|second|name is".split("|")


@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join), st.sampled_from(["en", "de", "es"]))
def test_any_text_gives_a_value_that_it_could_mean_or_none(text, language):
    wording = Wording(language)
    assert all(day <= WEDNESDAY for day in wording.days(text, WEDNESDAY))
    assert wording.picked(text, ("a", "b")) in ("a", "b", "")
    assert phrases.name(text, wording, asked=True) in " ".join(text.split())
    assert {m.line.id for m in spoken_of(Words(text=text), [SHIRT], wording)} <= {SHIRT.id}
    assert set(re.findall(r"[0-9]+", str(postal.find(text, wording) or ""))) <= set(
        re.findall(r"[0-9]+", text)
    )


def test_a_word_that_two_items_share_adds_neither_beside_one_that_is_named():
    bed, coat = (SHIRT.model_copy(update={"id": n, "name": n}) for n in ("Fleece Dog Bed", "Wax Dog Coat"))
    parts = (Part(text="Take back the bed,"), Part(text="our dog hates it"))
    assert [m.line for m in spoken_of(Words(text="", parts=parts), [bed, coat], EN)] == [bed]


@pytest.mark.parametrize(
    ("said", "before", "number"),
    [
        ("wait not all four. just 2 of them", 4, 2),
        ("2 are cracked in total", 1, 2),
        ("one of the three", None, 1),
        ("store credit, I waited 3 weeks", 1, None),
        ("white lasts one ride", 3, None),
    ],
)
def test_a_correction_gives_only_a_number_of_units(said, before, number):
    assert EN.number(said, [before]) == number
