from datetime import timedelta

from casework.knowledge import guidance, remembering
from casework.workspace import releases
from tests.knowledge.test_learning import QUESTION, STEPS, Loop
from tests.knowledge.test_search import WINDOW, WRAPPED, WRAPPING, Library, article
from tests.worlds import NOW, world


def ask(release, question, region="US", days=0, language="en"):
    day = NOW.date() + timedelta(days)
    return remembering.search(release, question, region=region, day=day, language=language)


def test_a_repeated_question_is_searched_once_for_each_region_day_language_and_tenant(demo_workspace):
    ending = f"effective_until: {NOW.date() + timedelta(1)}"
    shelf = Library(demo_workspace).release({"articles/gifts.md": article("Gift wrapping", WRAPPED, ending)})
    first = ask(shelf.live, WRAPPING)
    assert first.answer.text == WRAPPED
    assert ask(shelf.live, WRAPPING) is first
    assert ask(shelf.live, WRAPPING, language="de") is not first
    assert ask(shelf.live, WRAPPING, days=1).answer is None
    assert ask(Library(demo_workspace).release().live, WRAPPING).answer is None
    assert "30 days" in ask(shelf.live, WINDOW).answer.text
    assert "60 days" in ask(shelf.live, WINDOW, region="EU").answer.text
    assert ask(shelf.release().live, WRAPPING).answer is None


def test_each_change_to_guidance_reaches_the_next_customer_and_a_preview_reaches_none(open_desk):
    loop = Loop(open_desk(world()))
    release, draft = releases.live(loop.tenant), loop.submit()
    guidance.preview(draft, actor=loop.owner)
    assert ask(release, QUESTION).answer is None
    guidance.publish(draft, actor=loop.owner)
    assert STEPS in ask(release, QUESTION).answer.text
    guidance.withdraw(draft, actor=loop.owner)
    assert ask(release, QUESTION).answer is None
    guidance.publish(draft, actor=loop.owner)
    assert STEPS in ask(release, QUESTION).answer.text
