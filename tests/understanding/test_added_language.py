"""A language that an operator adds, with replies and a short word list, and no examples."""

import json

import pytest

from casework.contracts.errors import BadFile
from casework.contracts.reading import fold
from casework.understanding import consent, cues, words
from casework.understanding.slots import phrases, postal
from casework.understanding.slots.wording import Wording
from casework.understanding.triager import triager
from casework.workspace import folder, word_lists
from tests import worlds
from tests.understanding.test_consent import confirms
from tests.worlds import ANA

WORDS = """\
yes = ["tak", "no tak", "zgadza się", "potwierdzam"]
no = ["nie", "nie trzeba"]
person = ["konsultant*", "człowiek*"]
negation = ["nie", "bez"]
also = ["też", "poza tym"]
"""
REPLIES = {
    "handoff": "Nasz pracownik zajmuje się sprawą {{ case }} i odpowie do {{ respond_by|moment }}.",
    "how_can_i_help": "Dzień dobry! Jestem asystentem AI. W czym mogę pomóc?",
    "confirm_cancel": "Zamówienie {{ order }} można jeszcze zatrzymać. Czy mam je anulować?",
    "order_cancelled": "Zamówienie {{ done[0].order_id }} zostało anulowane.",
    "declined": "Dobrze. Niczego nie zmieniam.",
    "how_much": "Jaką kwotę mam zwrócić za {{ order }}? Najwyżej {{ left|money }}.",
    "which_items": "O który produkt z {{ order }} chodzi?",
}
GREEK = (
    'yes = ["ναι"]\nno = ["όχι"]\nperson = ["άνθρωπο*"]\nnegation = ["δεν", "μην"]\nalso = ["επίσης"]',
    "declined: Εντάξει. Δεν άλλαξα τίποτα.",
)


@pytest.fixture(scope="module")
def polish(demo_workspace):
    added = {"words/pl.toml": WORDS, "replies/pl/all.yaml": json.dumps(REPLIES, ensure_ascii=False)}
    added |= dict(zip(("words/el.toml", "replies/el/all.yaml"), GREEK, strict=True))
    return folder.parse({**demo_workspace.files, **added})


@pytest.fixture
def speaking(polish):
    with words.adding(polish.words):
        yield


def given(more):
    return words.adding({"pl": word_lists.parse(WORDS + more, "words/pl.toml")})


@pytest.mark.parametrize(
    ("message", "before", "after"),
    [
        ("Gdzie jest moja paczka? Czekam od tygodnia", None, "pl"),
        ("dzień dobry", None, "pl"),
        ("chce anulowac zamowienie", "en", "pl"),
        ("tak", "pl", "pl"),
        ("anulujcie to zamowienie", "pl", "pl"),
        ("I want to cancel my order", "pl", "en"),
        ("Πού είναι η παραγγελία μου;", None, "el"),
        ("ναι", "el", "el"),
        ("Var är min beställning? Jag har inte fått något", "pl", "sv"),
        ("Dov'è il mio pacco?", None, "it"),
        ("Waar blijft mijn pakket?", "de", "nl"),
        ("Stuur het naar Kerkstraat 12, 1017 GC Amsterdam", None, "nl"),
        ("Kerkstraat 12, 1017 GC Amsterdam", "en", "en"),
    ],
)
def test_it_is_recognised_and_read(polish, message, before, after):
    reading = triager(polish).read([message], language=before)
    assert (reading.language, bool(reading.clauses)) == (after, after != "sv")


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("Tak", "yes"),
        ("tak, zgadza sie!", "yes"),
        ("no tak", "yes"),
        ("ΝΑΙ", "yes"),
        ("Ναί", "yes"),
        ("ΟΧΙ", "no"),
        ("nie", "no"),
        ("Nie, dziękuję", "no"),
        ("nie tak", None),
        ("tak, ale jutro", None),
        ("tak, proszę", None),
        ("nie wiem", None),
        ("tak?", None),
    ],
)
def test_only_its_listed_words_are_a_yes(speaking, message, answer):
    assert consent.answer(fold(message), ()) == answer


def test_its_no_is_no_yes_in_another_language_nor_the_reverse():
    lists = {"yes": ["no"], "no": ["ya"], "negation": ["tidak"], "person": ["orang"], "also": ["juga"]}
    with words.adding({"id": lists}):
        assert [consent.answer(said, ()) for said in ("ya", "no")] == ["no", "no"]


def test_a_scripts_own_stops_end_an_answer():
    lists = {
        "yes": ["はい"],
        "no": ["いいえ"],
        "negation": ["ない"],
        "person": ["担当者"],
        "also": ["それと"],
    }
    with words.adding({"ja": lists | {"courtesy": ["お願いします"]}}):
        said = ("はい、お願いします。", "いいえ。", "はい、でも明日。")
        assert [consent.answer(text, ()) for text in said] == ["yes", "no", None]


def test_its_yes_is_no_consent_from_a_customer_who_writes_in_another(speaking, polish):
    assert (confirms("pl", "Tak."), confirms("da", "Tak."), confirms("en", "tak")) == (True, False, False)
    for language, meant in (("pl", "yes"), ("da", None)):  # Danish for thanks
        reading = triager(polish).read(["Tak"], language=language)
        assert consent.in_answer_to(None, reading).answer == meant


def test_a_remark_after_a_yes_is_asked_about_until_there_are_words_for_but_and_if(speaking):
    assert not confirms("pl", "Tak.", "Ale dopiero jutro.")
    with given('reservation = ["ale"]\nhedge = ["jeśli"]'):
        assert not confirms("pl", "Tak.", "Ale dopiero jutro.")
        assert confirms("pl", "Tak.", "Kupiłam przez pomyłkę.")


@pytest.mark.parametrize(
    ("message", "language", "wanted"),
    [
        ("chce rozmawiac z czlowiekiem", "pl", True),
        ("nie chcę rozmawiać z konsultantem", "pl", False),
        ("Konsultant is the name on the parcel", "en", False),
    ],
)
def test_its_word_for_a_person_calls_one(speaking, message, language, wanted):
    assert cues.wants_person(fold(message), language, model_says_so=False) is wanted


def test_optional_lists_fill_slots():
    with given('numbers = { dwie = 2 }\nremedy_refund = ["zwrot*"]\nstreet = ["ul"]'):
        wording = Wording.of("pl")
        assert wording.count("dwie") == 2
        assert [wording.remedy(said) for said in ("wolę zwrot", "nie chcę zwrotu")] == ["refund", ""]
        assert str(postal.find("na ul. Długa 5, 00-238 Warszawa", wording)) == "ul. Długa 5, 00-238 Warszawa"
        names = [phrases.name(said, wording, asked=True) for said in ("Chwileczkę", "Ewa Nowak")]
        assert names == ["", "Ewa Nowak"]


def test_a_postcode_may_have_a_space(speaking):
    found = postal.find("Skicka den till: Storgatan 12, 111 51 Stockholm", Wording.of("pl"))
    assert (found.street, found.postcode) == ("Storgatan 12", "111 51")


def test_another_workspace_has_none_of_its_words():
    assert (consent.answer("tak", ()), Wording.of("pl").language) == (None, "en")


def test_a_customer_is_answered_in_it_and_reaches_a_person(open_desk, polish):
    desk = open_desk(worlds.duplicate(), polish)
    desk.say(ANA, "Dzień dobry, poproszę konsultanta")
    assert [(case.language, case.handoffs.get().reason) for case in desk.cases] == [
        ("pl", "customer_requested_human")
    ]
    assert "Nasz pracownik" in desk.replies[0]
    assert "marca 2027" in desk.replies[0]


@pytest.fixture
def desk(open_desk, polish):
    """In Polish. The requests that follow are too short to change that, and need no classifier to know it."""
    items = [{"name": "Copper kettle", "price": 2900}, {"name": "Tea towel", "price": 2000}]
    order = worlds.order(status="processing", items=items)
    desk = open_desk(worlds.world(orders=[order], payments=[worlds.payment("p")]), polish)
    desk.say(ANA, "Dzień dobry")
    return desk


@pytest.mark.parametrize(
    ("answer", "reply"),
    [("nie", REPLIES["declined"]), ("Tak, potwierdzam", "Zamówienie ORD-1001 zostało anulowane.")],
)
def test_without_optional_lists_it_asks_which_items_and_then_heeds_the_answer(desk, answer, reply):
    desk.say(ANA, "cancel ORD-1001")
    assert "O który produkt" in desk.replies[-1]
    desk.say(ANA, "Everything")
    desk.say(ANA, answer)
    assert (desk.replies[-1], bool(desk.shop.writes)) == (reply, answer != "nie")


def test_without_optional_lists_it_asks_how_much(desk):
    desk.say(ANA, "refund ORD-1001")
    assert ("Jaką kwotę" in desk.replies[-1], desk.shop.writes) == (True, [])


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("pl", WORDS.replace("also", "alsoo"), "also: missing"),
        ("pl", WORDS.replace('"no tak"', '"Nie"'), "pl.toml:1: yes: 'Nie' is also a no"),
        ("pl", WORDS.replace('"no tak"', '"ta*"'), "write it out"),
        ("pl", WORDS + 'order = ["*"]', "pl.toml:6: order: '*' must have a word"),
        ("polish", WORDS, "not a language's code"),
    ],
)
def test_a_bad_word_list_is_named(file, text, cause):
    with pytest.raises(BadFile) as raised:
        word_lists.parse(text, f"words/{file}.toml")
    assert cause in str(raised.value)


def test_check_names_what_a_language_lacks(casework, tmp_path):
    def lacks(file, text):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text, encoding="utf-8")
        return str(casework("check", tmp_path, "--offline", catch_exceptions=True).exception or "")

    assert not lacks("casework.toml", '[business]\nname = "Sklep"\ndefault_region = "EU"')
    assert "words/pl.toml:1: is missing" in lacks("replies/pl/a.yaml", "declined: Dobrze.")
    assert not lacks("intents/pl/order.cancel.txt", "anuluj zamówienie")
    replies = lacks("words/pl.toml", WORDS)
    assert "confirm_cancel" in replies
    assert " declined" not in replies
    english = folder.load(tmp_path).templates["en"]
    assert not lacks("replies/pl/a.yaml", json.dumps(english))


def test_the_replies_to_translate_come_as_one_file(casework, demo_workspace, polish):
    printed = casework("replies", "pl").stdout
    whole = folder.parse({**polish.files, "replies/pl/all.yaml": printed})
    assert whole.templates["pl"]["order_status"] == demo_workspace.templates["en"]["order_status"]
    assert whole.untranslated("pl") == {}
    assert "declined" not in polish.untranslated("pl")
    assert "not a language's code" in str(casework("replies", "polish", catch_exceptions=True).exception)
