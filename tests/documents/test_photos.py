from functools import cache

import pytest

from casework.contracts.actions import ReshipItems
from casework.contracts.errors import BadFile
from casework.contracts.money import Money
from casework.evaluation import judging, scenarios
from casework.handoff import desk as staff_desk
from casework.replies import writing
from casework.understanding import words
from casework.workspace import folder
from tests import worlds
from tests.documents.papers import PHOTO, files, pdf
from tests.widget.chats import Chat
from tests.widget.conftest import signing_secret  # noqa: F401

pytestmark = pytest.mark.usefixtures("no_ocr")

RULE = """
@policy("POL-ORD-008#3")
@reason("photo_missing")
forbid (principal, action in [Action::"reship_items", Action::"refund_payment"], resource)
when { context.claimed_reason == "damaged" && context.photo_missing };
"""
PLAYBOOK = """
describe: Report a damaged item
slots:
  order: {type: order, prefer: arrived}
  photos: {type: photo}
steps:
  - {hand_off: ambiguous_evidence, note: "{{ photos }} photos of {{ order.id }}"}
"""
WORLD = folder.DEMO / "scenarios/world.yaml"
OMAR, CRACKED, ASKED = "omar", "The teapot came with a crack in it", "Could you send a photo"
edited = cache(worlds.edited)


@pytest.fixture
def strict(demo_workspace):
    return edited(demo_workspace, "rules/remedies.cedar", "", RULE)


@pytest.fixture
def desk(open_desk, strict):
    return open_desk(scenarios.load_world(WORLD), strict)


def writes(desk):
    return [write.tool for write in desk.shop.writes]


@pytest.mark.parametrize(
    ("channel", "said", "tool"),
    [
        ("chat", "", "reship_items"),
        ("chat", "Here are 2 pictures. I'd rather have a refund", "refund_payment"),
        ("email", "Re: My cracked teapot", "reship_items"),
    ],
)
def test_the_agent_asks_for_the_photo_that_a_rule_requires_and_goes_on(desk, channel, said, tool):
    how = {"channel": channel, "assurance": "email_match" if channel == "email" else "authenticated_session"}
    desk.say(OMAR, CRACKED, **how)
    assert ASKED in desk.replies[-1]
    desk.say(OMAR, said, files=files(PHOTO), **how)
    assert writes(desk) == []

    desk.agree("yes", "omar@example.com")
    assert (writes(desk), [case.state for case in desk.cases]) == ([tool], ["RESOLVED"])


@pytest.mark.parametrize("first", [True, False])
def test_a_photo_from_the_widget_that_came_already_is_not_asked_for(desk, first):
    chat = Chat(desk, OMAR)
    for text in ["", CRACKED] if first else [CRACKED]:
        chat.post(text, files=[("lid.jpg", PHOTO)] if not (first and text) else ())
        desk.work()
    chat.say("yes")
    assert (writes(desk), ASKED in " ".join(desk.replies)) == (["reship_items"], False)


def test_it_waits_through_a_delay_a_wrong_file_and_another_matter(desk):
    desk.say(OMAR, CRACKED)
    desk.say(OMAR, "ok, one moment")
    desk.say(OMAR, "", files=files(pdf("A letter"), PHOTO[:700]))
    assert all("a photo that I can use" in reply for reply in desk.replies[1:])
    desk.say(OMAR, "Which payment methods do you accept?")
    assert "photo" not in desk.replies[-1]

    desk.say(OMAR, "here you go", files=files(PHOTO))
    desk.agree("yes", "")
    assert (writes(desk), desk.handoffs) == (["reship_items"], [])


@pytest.mark.parametrize(
    ("request_", "asked", "answer"),
    [
        (CRACKED, ASKED, "I can't send a photo"),
        (CRACKED, ASKED, "no"),
        (CRACKED, ASKED, "Sorry, I already threw it away"),
        (CRACKED, ASKED, "My camera is broken so I am unable to"),
        ("Mi pedido FH-4103 llegó roto, la Glass teapot está rota", "enviar una foto", "no puedo, lo siento"),
        ("Die Glass teapot aus FH-4103 kam kaputt an", "ein Foto", "Das geht leider nicht"),
    ],
)
def test_a_customer_who_cannot_send_one_reaches_a_person(desk, request_, asked, answer):
    desk.say(OMAR, request_)
    assert asked in desk.replies[-1]
    desk.say(OMAR, answer)
    (case,) = desk.cases
    assert (case.state, writes(desk)) == ("WAITING_FOR_HUMAN", [])
    assert "cannot send one" in case.handoffs.get().note


@pytest.mark.parametrize("language", ["en", "es", "de", "fr", "pt", "it", "nl"])
def test_each_language_asks_in_its_own_words_and_knows_a_refusal(demo_workspace, language):
    def text(name, language=language, **values):
        return writing.write(demo_workspace, language, name, values)

    asked = text("what_photo", again=False)
    assert asked != text("what_photo", again=True)
    assert (asked == text("what_photo", "en", again=False)) == (language == "en")
    assert words.pattern("unable", language).search(words.fold(text("choice_no_photo")))


def test_staff_may_do_without_the_photo(desk):
    desk.say(OMAR, CRACKED)
    desk.say(OMAR, "no")
    line = next(line for line in desk.shop.books.orders["FH-4103"].lines if line.name == "Glass teapot")
    items = [{"line_id": line.id, "quantity": 1}]
    call = ReshipItems(order_id="FH-4103", items=items, amount=Money(3100, "USD"), reason="damaged")
    staff_desk.run_tools(desk.cases[0].id, [call], actor=desk.staff("agent", "tier2").actor)
    desk.work()
    assert writes(desk) == ["reship_items"]


def test_another_item_can_be_added_while_it_waits(open_desk, strict):
    items = [{"name": "Copper kettle", "price": 2000}, {"name": "Milk jug", "price": 900}]
    order = worlds.order(total=2900, items=items, status="delivered", delivered=worlds.NOW)
    desk = open_desk(worlds.world(orders=[order], payments=[worlds.payment("pay_1", 2900)]), strict)
    desk.say(worlds.ANA, "The copper kettle arrived broken")
    desk.say(worlds.ANA, "The milk jug is broken too", files=files(PHOTO))
    assert all(name in desk.replies[-1] for name in ("Copper kettle", "Milk jug"))


def test_they_can_call_it_off_instead(desk):
    desk.say(OMAR, CRACKED)
    desk.say(OMAR, "Never mind, forget it")
    assert (desk.replies[-1], desk.handoffs) == ("All right. I haven't changed anything.", [])


def test_a_playbook_asks_for_photos(open_desk, demo_workspace):
    workspace = edited(demo_workspace, "playbooks/order.damaged.yaml", "", PLAYBOOK)
    desk = open_desk(scenarios.load_world(WORLD), workspace)
    desk.say(OMAR, CRACKED)
    assert ASKED in desk.replies[-1]
    desk.say(OMAR, "", files=files(PHOTO, PHOTO))
    assert desk.cases[0].handoffs.get().note == "2 photos of FH-4103"


def test_a_scenario_attaches_a_file(stage, strict, tmp_path):
    steps = f'[{{say: {CRACKED}}}, {{say: "", attach: lid.jpg}}, {{agree: "yes"}}]'
    scenario = f"{{name: a, customer: omar, steps: {steps}, expect: {{writes: [{{tool: reship_items}}]}}}}"
    (file := tmp_path / "claims.yaml").write_text(f"world: {WORLD}\nscenarios: [{scenario}]")
    with pytest.raises(BadFile, match=r"claims.yaml:2: there is no file .*lid.jpg"):
        scenarios.load(file)

    (tmp_path / "lid.jpg").write_bytes(PHOTO)
    suite = scenarios.load(file)
    assert judging.play(stage, suite.scenarios[0], suite.world, strict).failures == []


def test_the_tools_list_the_fact(casework):
    assert "photo_missing" in casework("tools").output
