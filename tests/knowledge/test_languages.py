import pytest
from babel import Locale

from casework.contracts.knowledge import Passage
from casework.knowledge import languages
from casework.replies import writing
from tests.knowledge.test_search import WRAPPED, WRAPPING, Library, article, everything
from tests.worlds import ANA, world

ENVOLTORIO = "Envolvemos cualquier regalo en papel reciclado. Elige el envoltorio de regalo al pagar."
GRAVUR = "Wir gravieren Ihren Namen auf jedes Schneidebrett. Wählen Sie die Gravur an der Kasse."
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
        ("", "Wysyłka jest bezpłatna dla członków."),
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
