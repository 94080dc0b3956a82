import pytest
from babel import Locale

from casework.contracts.knowledge import Passage
from casework.knowledge import languages
from casework.replies import writing
from tests.knowledge.test_search import WRAPPED, WRAPPING, Library, article, everything
from tests.worlds import ANA, world

ENVOLTORIO = "Envolvemos cualquier regalo en papel reciclado. Elige el envoltorio de regalo al pagar."
GRAVUR = "Wir gravieren Ihren Namen auf jedes Schneidebrett. Wählen Sie die Gravur an der Kasse."
REPARATIE = "Een reparatie duurt meestal drie weken."
FILES = {
    "articles/gifts.md": article("Gift wrapping", WRAPPED),
    "articles/regalos.md": article("Envoltorio de regalo", ENVOLTORIO),
    "articles/gravur.md": article("Gravur auf einem Schneidebrett", GRAVUR),
    "articles/intern.md": article("Gravur", "Die Gravur ist für das Personal gratis.", "audience: internal"),
}


@pytest.fixture(scope="module")
def shelf(demo_workspace):
    return Library(demo_workspace).release(FILES)


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("es", "¿Cuántos días tarda en llegar un reembolso?"),
        ("de", "Wie lange dauert eine Rückerstattung?"),
        ("fr", "Combien de temps prend un remboursement ?"),
        ("pt", "Quanto tempo demora um reembolso?"),
        ("nl", "Hoe lang duurt een terugbetaling?"),
    ],
)
def test_a_question_finds_an_english_passage(shelf, language, question):
    answer = shelf.ask(question, language=language).answer
    assert ("5-10 business days" in answer.text, answer.language) == (True, "en")


def test_a_right_passage_that_is_not_close_enough_is_offered_first(shelf):
    found = shelf.ask("Quanto tempo ci vuole per un rimborso?", language="it")
    assert (found.answer, found.near[0].title) == (None, "Refunds: How long a refund takes")


def test_an_english_question_finds_a_german_article_but_no_internal_one(shelf):
    found = shelf.ask("Can you engrave my name on a cutting board?")
    assert (found.answer.text, found.answer.language) == (GRAVUR, "de")
    assert "Personal" not in everything(found)


def test_an_article_in_the_customers_language_comes_first(shelf):
    assert shelf.ask("¿Ofrecéis envoltorio de regalo?", language="es").answer.text == ENVOLTORIO
    assert shelf.ask(WRAPPING).answer.text == WRAPPED


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("de", "Liefern Sie auch am Samstag?"),
        ("es", "¿Cuánto cuesta el envoltorio de regalo?"),
        ("pl", "Ile dni trwa zwrot pieniędzy?"),
    ],
)
def test_a_near_miss_or_an_unmeasured_language_is_only_offered(shelf, language, question):
    found = shelf.ask(question, language=language)
    assert found.answer is None
    assert found.near


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "What do you charge for a return?"),
        ("es", "¿Cuál es el coste de una devolución?"),
        ("de", "Wie teuer ist eine Retoure?"),
        ("fr", "Quel est le prix d'un retour ?"),
        ("pt", "Qual é o custo de uma devolução?"),
        ("it", "quanto costa un reso?"),
        ("it", "Quanto si paga per il reso?"),
        ("nl", "Hoe duur is retourneren?"),
    ],
)
def test_the_cost_of_a_return_gets_what_is_said_of_its_shipping_and_no_limit(shelf, language, question):
    found = shelf.ask(question, language=language)
    assert found.answer is None
    assert found.near[0].title.startswith("Returns and exchanges")
    assert any("without shipping" in passage.text for passage in found.near)
    assert "75" not in everything(found)


@pytest.fixture(scope="module")
def translated(demo_workspace):
    wrapping = {
        "en": ("Gift wrapping", WRAPPED),
        "es": ("Envoltorio de regalo", ENVOLTORIO),
        "nl": (
            "Cadeauverpakking",
            "We pakken elk cadeau in met gerecycled papier. Kies het bij het afrekenen.",
        ),
        "pl": (
            "Pakowanie na prezent",
            "Pakujemy każdy prezent w papier z recyklingu. Wybierz to przy kasie.",
        ),
    }
    files = {f"articles/{code}.md": article(*texts) for code, texts in wrapping.items()}
    files["articles/reparatie.md"] = article("Hoe lang een reparatie duurt", REPARATIE)
    return Library(demo_workspace).release(files)


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("es", "¿Cuánto cuesta el envoltorio de regalo?"),
        ("pl", "Czy pakujecie na prezent?"),
        ("nl", "Wat kost gift wrapping?"),
    ],
)
def test_an_article_is_offered_once_and_in_the_customers_language(translated, language, question):
    offered = [passage.document for passage in translated.ask(question, language=language).near]
    assert offered[0] == f"articles/{language}.md"
    assert len(set(offered) & {f"articles/{code}.md" for code in ("en", "es", "nl", "pl")}) == 1


def test_an_article_is_not_asserted_for_being_alone_in_its_language(translated):
    found = translated.ask("Wie lange dauert eine Erstattung?", language="de")
    assert found.answer is None
    assert "Refunds: How long a refund takes" in [passage.title for passage in found.near]


def test_an_article_in_another_language_must_not_contradict_the_policy(demo_workspace):
    text = "Sie können einen Artikel innerhalb von 30 Tagen nach der Lieferung zurückgeben."
    shelf = Library(demo_workspace).release({"articles/frist.md": article("Rückgabefrist", text)})
    question = "Wie viele Tage habe ich, um einen Artikel zurückzugeben?"
    assert shelf.ask(question, language="de").answer.text == text
    assert shelf.ask(question, language="de", region="EU").conflicting


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Visa, Mastercard, iDEAL"),
        ("en", "We stock La Marzocco and De Longhi in all of our shops."),
        ("en", "Shops: Reno, Los Angeles, Las Vegas"),
        ("en", "Café hours: 9-5 daily"),
        ("es", "El envío es gratis para los socios."),
        ("fr", "La livraison est offerte pour les membres."),
        ("pt", "O envio é grátis para os sócios."),
        ("it", "La spedizione è gratuita per i soci."),
        ("nl", "De verzending is gratis voor leden."),
        ("pl", "Wysyłka jest bezpłatna dla członków."),
        ("pl", "Zwrot trafia na konto do 14 dni od dnia, w którym paczka dotrze do nas."),
        ("sv", "Du kan returnera en vara inom 30 dagar. Kontakta oss om du vill byta den mot en annan."),
        ("", "Du kan returnere en vare inden for 30 dage, og vi betaler for fragten."),
        ("en", "espresso, latte, cappuccino, macchiato, americano, mocha"),
    ],
)
def test_a_passages_language_is_told(language, text):
    assert languages.of(Passage(document="a", version="1", section="1", title="", text=text)) == language


@pytest.mark.parametrize("language", languages.KNOWN)
def test_a_reply_names_the_language_of_a_quote_unless_it_is_its_own(demo_workspace, language):
    def written(quoted: str) -> list[str]:
        passage = Passage(document="a", version="1", section="1", title="T", text="Text.", language=quoted)
        values = {"passage": passage, "passages": [passage]}
        return [
            writing.write(demo_workspace, language, n, values) for n in ("cited_answer", "closest_articles")
        ]

    assert written(language) == written("")
    assert written(language)[0].startswith("Text.")
    other = Locale(language).languages["fr" if language == "it" else "it"]
    assert all(other in reply for reply in written("fr" if language == "it" else "it"))


def test_a_customer_is_told_that_the_quote_is_in_english(open_desk):
    desk = open_desk(world())
    desk.say(ANA, "¿Qué métodos de pago aceptan?")
    assert "Este texto está en inglés:\n\nWe accept Visa" in desk.replies[-1]
