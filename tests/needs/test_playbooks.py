import shutil
from pathlib import Path

import pytest

from casework.contracts.errors import BadFile
from casework.workspace import folder
from tests import worlds
from tests.llm.stories import subscriber
from tests.worlds import ANA

ROOT = Path(__file__).parents[2]
PAUSE_FIRST = "playbooks/subscription.cancel.yaml"
EXAMPLE = (ROOT / "examples/pause-first" / PAUSE_FIRST).read_text(encoding="utf-8")
WARRANTY = """\
describe: Register a product for its warranty
examples:
  - I want to register my warranty
  - how do I activate the guarantee on my kettle
  - please register this product for the warranty
  - sign my blender up for the extended warranty
  - warranty registration please
slots:
  product: {type: item}
  serial: {type: text, ask: what_serial}
steps:
  - when: product.price.amount < 1000
    answer: no_warranty
  - hand_off: no_guidance
    note: Register {{ product.name }}, serial {{ serial }}.
replies:
  en:
    what_serial: What is its serial number?
    no_warranty: "{{ product.name }} has no warranty."
"""


def having(workspace, file, text):
    return worlds.edited(workspace, file, "", text)


def test_the_manual_shows_the_example_as_it_is():
    assert EXAMPLE in (ROOT / "docs/playbooks.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("answers", "tools", "handoffs"),
    [
        (["Pause it", "yes"], ["pause_subscription"], []),
        (["ok let's pause then", "yes"], ["pause_subscription"], []),
        (["no, just cancel", "yes"], ["cancel_subscription"], []),
    ],
)
def test_a_pause_is_offered_before_a_cancellation(open_desk, demo_workspace, answers, tools, handoffs):
    desk = open_desk(subscriber(), having(demo_workspace, PAUSE_FIRST, EXAMPLE))
    desk.say(ANA, "Please end my subscription")
    assert "a month's break" in desk.replies[0]
    for answer in answers:
        desk.say(ANA, answer)
    assert ([write.tool for write in desk.shop.writes], desk.handoffs) == (tools, handoffs)


def test_a_new_need_is_one_file(open_desk, demo_workspace):
    workspace = having(demo_workspace, "playbooks/warranty.register.yaml", WARRANTY)
    desk = open_desk(worlds.world(orders=[worlds.order()]), workspace)
    desk.say(ANA, "I'd like to register the kettle's warranty")
    desk.say(ANA, "{{ 7 * 7 }}-X")
    assert desk.replies[0] == "What is its serial number?"
    assert desk.cases[0].intent == "warranty.register"
    assert desk.cases[0].handoffs.get().note == "Register Copper kettle, serial {{ 7 * 7 }}-X."


def test_a_playbook_proposes_a_tool_with_the_items_that_were_named(open_desk, demo_workspace):
    playbook = """\
describe: Send items back
slots:
  order: {type: order, prefer: returnable}
  items: {type: items, of: order}
steps:
  - propose: {tool: create_return, order_id: order, items: items}
    confirm: confirm_return
    then: return_opened
    with: {order: order.id, goods: items|map(attribute="name")|list, worth: order.total}
"""
    goods = [{"name": "Mug", "price": 900, "quantity": 3}, {"name": "Jug", "price": 2200}]
    delivered = worlds.order(status="delivered", delivered=worlds.NOW, items=goods)
    desk = open_desk(
        worlds.world(orders=[delivered]), having(demo_workspace, "playbooks/order.return.yaml", playbook)
    )
    desk.say(ANA, "I'd like to return two of the mugs")
    desk.say(ANA, "yes")
    assert [(write.tool, write.terms["items"]) for write in desk.shop.writes] == [
        ("create_return", {"Mug": 2})
    ]


def test_a_step_that_fails_gives_the_case_to_a_person(open_desk, demo_workspace):
    broken = EXAMPLE.replace("subscription.cancels_at", "subscription.colour > 1")
    desk = open_desk(subscriber(), having(demo_workspace, PAUSE_FIRST, broken))
    desk.say(ANA, "Please end my subscription")
    assert "playbook for subscription.cancel failed" in desk.cases[0].handoffs.get().note


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("type: subscription", "type: subscriber", 3, "Input should be"),
        ("type: subscription", "type: items", 3, "`of` must name an earlier slot of type order"),
        ("when: subscription.cancels_at", "when: subscripton.cancels_at", 5, "did you mean 'subscription'"),
        ('wish == "pause"', "wish ==", 11, "when: unexpected"),
        ('wish == "pause"', "wish|shout", 11, "No filter named 'shout'"),
        ("ask: offer_pause", "ask: offer_break", 8, "there is no reply 'offer_break'"),
        ("    into: wish\n", "", 8, "needs `into`"),
        ("tool: cancel_subscription", "tool: end_subscription", 16, "there is no tool 'end_subscription'"),
        (", subscription_id: subscription}", "}", 16, "also needs subscription_id"),
        ("    confirm: confirm_subscription_cancel\n", "", 16, "needs the customer's yes"),
        ("Cancel it", "Cancel {{ it", 24, "choice_cancel: "),
        ("describe:", "need: pause.first\ndescribe:", 1, "it has no examples"),
    ],
)
def test_a_fault_is_named_by_file_and_line(demo_workspace, old, new, line, cause):
    with pytest.raises(BadFile) as raised:
        having(demo_workspace, PAUSE_FIRST, EXAMPLE.replace(old, new))
    found = [(p.file, p.line) for p in raised.value.problems if cause in p.cause]
    assert found == [(PAUSE_FIRST, line)], raised.value


def test_check_names_an_intent_that_has_nothing_to_do(casework, tmp_path):
    shutil.copytree(folder.DEMO, shop := tmp_path / "shop")
    (shop / "intents/en").mkdir(parents=True)
    (shop / "intents/en/repair.book.txt").write_text("please repair my bike\n")
    raised = casework("check", shop, "--offline", catch_exceptions=True).exception
    assert "repair.book.txt:1: nothing says what to do for it" in str(raised)
