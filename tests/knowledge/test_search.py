from datetime import date
from uuid import uuid4

import pytest

from casework.knowledge import index, questions, retrieval
from casework.knowledge.models import Embedding
from casework.knowledge.search import search
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.workspace import folder, releases
from tests.worlds import ANA, BEN, NOW, edited, world

WINDOW = "What is your return window?"
WRAPPING = "Do you offer gift wrapping?"
WRAPPED = "We wrap any gift in recycled paper. Choose gift wrapping at the checkout."


class Library:
    """A new tenant's releases of the demo workspace, with files added to it."""

    def __init__(self, demo):
        self.actor, self._demo = Actor(Tenant.objects.create(slug=uuid4().hex).id, "test"), demo

    def release(self, files=None):
        workspace = folder.parse({**self._demo.files, **files}) if files else self._demo
        self.live, _ = releases.store(workspace, actor=self.actor)
        index.build(self.live, workspace)
        return self

    def ask(self, question, region="US", day=None, language="en", **more):
        return search(self.live, question, region=region, day=day or NOW.date(), language=language, **more)


@pytest.fixture(scope="session")
def library(demo_workspace):
    return lambda files=None: Library(demo_workspace).release(files)


def article(title, text, front=""):
    return f"---\ntitle: {title}\n{front}\n---\n{text}\n"


def everything(found):
    return " ".join(p.text for p in (*filter(None, [found.answer]), *found.near, *found.ranked))


@pytest.fixture(scope="module")
def demo(library):
    return library()


@pytest.mark.parametrize(
    ("question", "phrase"),
    [
        ("how long have I got to post a jacket back to you", "30 days"),
        ("How many days does a refund take?", "5-10 business days"),
        ("what do you do if a card is charged twice", "extra charge in full"),
        ("What's the return policy?", "30 days of its delivery.\n\nTell us which item"),
        ("how long is delivery", "three to five"),
        ("Until when can an order be cancelled?", "until it ships"),
    ],
)
def test_a_question_in_the_customers_words_gets_its_passage(demo, question, phrase):
    assert phrase in demo.ask(question).answer.text


@pytest.mark.parametrize(
    "question",
    [
        "How much does delivery cost?",
        "Who pays for return postage?",
        "how can I archive a project in the planner",
    ],
)
def test_a_near_miss_is_offered_and_not_asserted(demo, question):
    found = demo.ask(question)
    assert found.answer is None
    assert found.near


@pytest.mark.parametrize(
    "question",
    [
        "How do I export reports from an archived project?",
        "Are you hiring?",
        "",
        "'\\ | &\0\ud83d",
        pytest.param("We had a lovely holiday by the sea and came home last week. " * 12, id="rambling"),
    ],
)
def test_with_nothing_close_nothing_is_offered(demo, question):
    found = demo.ask(question)
    assert (found.answer, found.near) == (None, ())


def test_a_word_that_the_article_never_speaks_to_stops_the_answer(library):
    text = f"{WRAPPED}\n## Ribbons\nEvery wrapped gift is tied with a ribbon."
    shelf = library({"articles/gifts.md": article("Gift wrapping", text)})
    assert shelf.ask("Can I get gift wrapping with a ribbon?").answer
    found = shelf.ask("Can I get gift wrapping with a photograph?")
    assert found.answer is None
    assert found.near[0].document == "articles/gifts.md"


def test_an_introduction_is_quoted_with_its_steps_and_its_condition_once(library):
    text = f"{WRAPPED}\n## Add it\n1. Open your basket.\n2. Tick the box."
    text += "\n## History\n" + "Wrapping presents originated centuries ago. " * 35
    shelf = library({"articles/gifts.md": article("Gift wrapping", text, "applies_to: Club members")})
    answer = shelf.ask(WRAPPING).answer
    assert (
        answer.text
        == f"{WRAPPED}\n\nAdd it\n\n1. Open your basket.\n2. Tick the box.\n\nApplies to: Club members"
    )
    assert answer.section == "1,2"


STEPS = "".join(
    f"\n## Step {n}: {heading}\n{text}"
    for n, (heading, text) in enumerate(
        [("Choose gift wrapping", WRAPPED), ("Pick a colour", "FILLER"), ("Pay", "Enter a card number.")], 1
    )
)


@pytest.mark.parametrize("introduction", ["", "We offer gift wrapping.", "Our shop opened in 1987."])
def test_steps_under_their_own_headings_are_quoted_to_the_last(library, monkeypatch, introduction):
    text = introduction + STEPS.replace("FILLER", "Green suits everybody. " * 70) + "\n## Ribbons\nSilk."
    shelf = library({"articles/gifts.md": article("Presents", text, "applies_to: Club members")})
    monkeypatch.setattr(retrieval, "BY_MEANING", 2)  # the later steps are no candidates themselves
    answer = shelf.ask(WRAPPING).answer
    assert answer.title == "Presents"
    assert f"Step 1: Choose gift wrapping\n\n{WRAPPED}\n\nStep 2: Pick a colour\n\nGreen" in answer.text
    assert answer.text.endswith("Step 3: Pay\n\nEnter a card number.\n\nApplies to: Club members")


def test_a_quote_shows_where_it_leaves_steps_that_are_too_long(library):
    text = STEPS.replace("FILLER", "- Green suits almost everybody.\n" * 100)
    shelf = library({"articles/gifts.md": article("Presents", text, "applies_to: Club members")})
    assert shelf.ask(WRAPPING).answer.text.endswith(
        "Step 2: Pick a colour\n\n[…]\n\nApplies to: Club members"
    )


def test_a_condition_that_the_author_wrote_in_one_section_stays_in_it(library):
    text = f"{WRAPPED}\n## Ribbons\nWe can add a silk ribbon."
    text += "\n\nApplies to: orders of books only\n\nIt cannot be removed later."
    answer = library({"articles/gifts.md": article("Gift wrapping", text)}).ask(WRAPPING).answer
    assert answer.text.endswith("Applies to: orders of books only\n\nIt cannot be removed later.")


def test_a_section_quoted_after_the_introduction_must_not_contradict_the_policy(library):
    text = f"{WRAPPED}\n## Returns\nYou can return any item within 45 days of delivery."
    assert library({"articles/gifts.md": article("Gift wrapping", text)}).ask(WRAPPING).conflicting


@pytest.mark.parametrize(
    "question",
    ["How much does a return cost?", "What is the fee for a cancellation?", "How much is a return?"],
)
def test_a_limit_is_not_given_for_a_price(demo, question):
    found = demo.ask(question)
    assert found.answer is None
    assert "75" not in everything(found)


@pytest.mark.parametrize(
    ("question", "text", "misleads"),
    [
        ("What does a repair cost?", "Repairs of more than $80 are approved first.", True),
        ("What does a repair cost?", "If a repair is late, you get $5 of store credit.", True),
        ("Was kostet eine Reparatur?", "Wir erstatten bis zu 80 €.", True),
        ("What does a repair cost?", "A repair is $12, for items of up to $80.", False),
        ("What does a repair cost?", "Repairs are free on orders over $80.", False),
        ("What does a repair cost?", "There is a fee of up to $12.", False),
        ("How much would a repair be?", "We repair items of up to $80.", True),
        ("How much is a repair by credit card?", "We repair items of up to $80.", True),
        ("Is there a fee for repairs?", "We repair items of up to $80.", True),
        ("Is there a fee for repairs?", "You pay the postage for items under $80.", False),
        ("What can I get repaired on the free plan?", "We repair items of up to $80.", False),
        ("Quanto tempo ho per pagare?", "Paga entro un mese gli ordini fino a 80 €.", False),
        ("How much is the limit for repairs?", "We repair items of up to $80.", False),
    ],
)
def test_a_threshold_or_a_credit_is_no_price(question, text, misleads):
    assert questions.misleads(question, text) == misleads


def test_a_long_passage_loses_what_is_beside_the_point_and_keeps_its_conditions(library):
    history = "Our founder grew up beside a paper mill in Vermont, and opened the first shop with her sister."
    kept = [
        "We offer gift wrapping for every order, in these papers:\n\n- Green\n- Silver",
        "These come with a silk ribbon and a card for your greeting, which our team writes by hand.",
        "Vases are packed by the glassworks in Ohio, and so reach you two weeks later.",
        "Furniture is excluded, as it travels on a pallet from the maker's own workshop to your door.",
    ]
    text = "\n\n".join([f"{history} The family still runs the company from the same small town.", *kept])
    shelf = library({"articles/gifts.md": article("Presents", text, "applies_to: Club members")})
    assert shelf.ask(WRAPPING).answer.text == "\n\n".join(["[…]", *kept, "Applies to: Club members"])


def test_an_addendum_replaces_only_its_own_section(demo):
    eu, us = demo.ask(WINDOW, region="eu"), demo.ask(WINDOW)
    assert "60 days" in eu.answer.text
    assert "30 days" not in everything(eu)
    assert "Tell us which item" in everything(eu)
    assert "within 60 days" not in everything(us)
    assert "14 days" not in everything(us) + everything(eu)


@pytest.mark.parametrize(
    "front",
    [
        "audience: internal",
        "status: superseded",
        "status: draft",
        "region: EU",
        "effective_from: 2027-03-10",
        "effective_until: 2027-03-09",
    ],
)
def test_what_is_not_for_this_customer_today_is_never_fetched(library, front):
    shelf = library({"articles/gifts.md": article("Gift wrapping", WRAPPED, front)})
    assert WRAPPED not in everything(shelf.ask(WRAPPING))


def test_an_article_is_answered_from_its_first_day(library):
    shelf = library({"articles/gifts.md": article("Gift wrapping", WRAPPED, "effective_from: 2027-03-10")})
    assert shelf.ask(WRAPPING, day=date(2027, 3, 10)).answer.text == WRAPPED


def test_another_tenants_article_and_an_earlier_releases_are_never_fetched(library, demo):
    shelf = library({"articles/gifts.md": article("Gift wrapping", WRAPPED)})
    assert WRAPPED not in everything(demo.ask(WRAPPING))
    assert WRAPPED not in everything(shelf.release().ask(WRAPPING))


def test_a_new_release_embeds_only_what_changed(library, monkeypatch):
    shelf, embedded, encode = library(), [], index.encode
    before = Embedding.of(shelf.actor.tenant_id).count()
    index._vectors.cache_clear()
    monkeypatch.setattr(index, "encode", lambda texts: embedded.extend(texts) or encode(texts))
    shelf.release({"articles/cards.md": article("Greeting cards", "We write your greeting by hand.")})
    assert Embedding.of(shelf.actor.tenant_id).count() == before + 1
    assert embedded
    assert all("Greeting cards" in text for text in embedded)


def test_a_rare_word_finds_a_passage_that_meaning_misses(library, monkeypatch):
    shelf = library({"articles/lamp.md": article("Floor lamp", "The QX7 bulb fits every model.")})
    monkeypatch.setattr(retrieval, "BY_MEANING", 0)
    assert [passage.title for passage in shelf.ask("qx7").ranked] == ["Floor lamp"]


def test_the_approximate_index_loses_nothing_to_the_filters(library, monkeypatch):
    monkeypatch.setattr(index, "EXACT_UP_TO", 10)
    monkeypatch.setattr(retrieval, "BY_WORDS", 0)
    monkeypatch.setattr(retrieval, "BY_MEANING", 3)
    crowd = "\n".join(f"## Gift wrapping {n}\nDo you offer it?" for n in range(80))
    library({"articles/gifts.md": article("Gift wrapping", crowd)})
    shelf = library(
        {
            "articles/staff.md": article("Gift wrapping", crowd, "audience: internal"),
            "articles/gifts.md": article("Presents", WRAPPED),
        }
    )
    assert shelf.ask(WRAPPING).ranked[0].text == WRAPPED
    # A scan that gives up early stands in for an index that is mostly other people's.
    monkeypatch.setattr(
        retrieval, "_USE_THE_INDEX", "SET LOCAL hnsw.ef_search = 5; SET LOCAL enable_sort = off"
    )
    assert shelf.ask(WRAPPING).ranked[0].text == WRAPPED


@pytest.mark.parametrize(
    "text", ["You can return any item within 45 days of delivery.", "You have two weeks to return an item."]
)
def test_an_article_that_contradicts_the_policy_stops_the_answer(library, text):
    shelf = library({"articles/returns.md": article("Returning an item", text)})
    found = shelf.ask("How many days do I have to return an item?")
    assert found.answer is None
    assert {passage.document for passage in found.conflicting} == {"POL-RET-021", "articles/returns.md"}
    assert shelf.ask("How long do refunds take?").answer


def test_an_article_may_agree_in_one_region_and_contradict_in_another(library):
    shelf = library(
        {"articles/returns.md": article("Returns", "Return any item within 30 days of delivery.")}
    )
    assert "30 days" in shelf.ask("How many days do I have to return an item?").answer.text
    assert shelf.ask("How many days do I have to return an item?", region="EU").conflicting


def test_other_periods_on_the_same_subject_are_no_contradiction(library):
    text = "Refunds take 5 to 10 business days. We email you within 24 hours of issuing a refund."
    assert library({"articles/refunds.md": article("Refunds", text)}).ask("How long do refunds take?").answer


def test_two_articles_that_differ_in_a_figure_alone_stop_the_answer(library):
    files = {
        f"articles/{n}.md": article("Gift wrapping", f"Gift wrapping costs ${n} an item.") for n in (3, 5)
    }
    assert len(library(files).ask("How much is gift wrapping?").conflicting) == 2


def test_a_contradiction_goes_to_a_person(open_desk, demo_workspace):
    text = article("Return window", "You can return an item within 45 days of delivery.")
    desk = open_desk(world(), edited(demo_workspace, "articles/returns.md", "", text))
    desk.say(ANA, WINDOW)
    assert desk.handoffs == ["policy_conflict"]
    assert "45 days" not in " ".join(desk.replies)


def test_a_follow_up_keeps_its_context(open_desk, demo_workspace):
    text = article(
        "Refurbished items",
        "## Returning them\nRefurbished items can be returned for store credit only.\n"
        "## Delivering them\nRefurbished items are delivered from our outlet warehouse.",
    )
    desk = open_desk(world(), edited(demo_workspace, "articles/refurbished.md", "", text))
    desk.say(ANA, WINDOW)
    desk.say(ANA, "and for refurbished items?")
    assert "store credit only" in desk.replies[-1]
    desk.say(BEN, "How long does delivery take?")
    desk.say(BEN, "what about refurbished items?")
    assert "outlet warehouse" in desk.replies[-1]


@pytest.mark.parametrize(
    "follow_up", ["and for refurbished items?", "what about mattresses?", "and in Canada?"]
)
def test_a_follow_up_that_nothing_covers_does_not_get_the_first_answer_again(demo, follow_up):
    assert demo.ask(follow_up, after=WINDOW).answer is None


@pytest.mark.parametrize(
    ("written", "asked"),
    [
        (f"Hi there, {WINDOW} Thanks a lot, Sam", WINDOW),
        (f"Dear Fernhill team,\n\nSorry to bother you. {WINDOW}\n\nKind regards\nAna Reyes", WINDOW),
        (f"hey {WINDOW} Any help appreciated!", WINDOW),
        ("Hi I moved, where is my parcel?", "I moved, where is my parcel?"),
        (f"{WINDOW} Thanks. It is for a lamp.", f"{WINDOW} Thanks. It is for a lamp."),
        ("High chairs: which is best?", "High chairs: which is best?"),
        ("Hello", "Hello"),
    ],
)
def test_courtesy_is_left_out_of_a_search_and_nothing_else_is(written, asked):
    assert questions.without_courtesy(written) == asked
