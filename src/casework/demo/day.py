"""The sample working day. Each episode goes through the real pipeline, on a clock set back a few hours.

To add to the day, add a customer to world.yaml and an episode here. Those whom the user plays stay out.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from uuid import uuid5

from django.contrib.auth.hashers import make_password
from django.db import transaction

from casework.cases.models import Case, Conversation
from casework.channels import chat
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.records import Record
from casework.demo import history, sample, yesterday
from casework.handoff import desk, feedback, teamwork
from casework.operations.models import Approval
from casework.runner import upkeep, worker
from casework.tenants.actors import Actor
from casework.tenants.models import Staff


class Progress(Record):
    """It is kept in a file until the day is over, so that a demo which was killed meanwhile goes on."""

    end: datetime
    played: int = 0

    def save(self, file: Path) -> None:
        (draft := file.with_suffix(".new")).write_text(self.model_dump_json())
        draft.replace(file)


def play(actor: Actor, url: str, file: Path) -> None:
    progress = Progress.model_validate_json(file.read_bytes()) if file.exists() else Progress(end=clock.now())
    progress.save(file)
    upkeep.take_over()  # the turn that a killed demo was in
    with clock.stepped(progress.end) as stepped:
        day = Day(actor, url, stepped, progress.end)
        if not Conversation.of(actor.tenant_id).exists():
            with transaction.atomic():
                history.write([day.rosa, day.sam])
        episodes = (*yesterday.EPISODES, *EPISODES)
        for played, episode in enumerate(episodes[progress.played :], progress.played + 1):
            # Under an edited workspace an episode may go another way, and then it just ends there.
            with suppress(CaseworkError):
                episode(day)
            Progress(end=progress.end, played=played).save(file)
    file.unlink()


def is_played(actor: Actor, file: Path) -> bool:
    return not file.exists() and Conversation.of(actor.tenant_id).exists()


class Day:
    def __init__(self, actor: Actor, url: str, stepped: clock.Stepped, end: datetime) -> None:
        self.tenant_id, self.url, self.clock, self.end = actor.tenant_id, url, stepped, end
        self.rosa = self._colleague("Rosa Lindqvist", "agent", "tier2", "payments", "reviewer")
        self.sam = self._colleague("Sam Okafor", "agent")

    def _colleague(self, name: str, *roles: str) -> Actor:
        email = f"{name.split()[0].lower()}@demo.example.com"
        details: dict[str, object] = {
            "name": name,
            "roles": list(roles),
            "password": make_password(None),
            "wants_mail": False,
        }
        details["last_login"] = self.end
        return Staff.objects.get_or_create(tenant_id=self.tenant_id, email=email, defaults=details)[0].actor

    def at(self, minutes_ago: int) -> None:
        self.clock.now = self.end - timedelta(minutes=minutes_ago)

    def work(self) -> None:
        sample.send_webhooks(self.url)
        worker.drain()

    def write(self, customer_id: str, text: str) -> Conversation:
        """Once, though an episode that was cut short is played again."""
        message_id = uuid5(self.tenant_id, f"{customer_id} {text}")
        earlier = Conversation.of(self.tenant_id).filter(messages__public_id=message_id).first()
        conversation = earlier or chat.start(self.tenant_id, customer_id)
        chat.post(conversation, text, message_id=message_id)
        self.work()
        chat.read(conversation)
        return conversation

    def case(self, customer_id: str, text: str) -> Case:
        case = self.write(customer_id, text).cases.first()
        if case is None:
            raise CaseworkError("The message opened no case.")
        return case


def _refunded_at_once(day: Day) -> None:
    day.at(410)
    day.write("cus_owen", "Hi, ORD-89004 shows up twice on my card statement. Could you sort that out?")


def _approved_after_the_customer_left(day: Day) -> None:
    day.at(350)
    case = day.case("cus_amara", "I paid for ORD-89150 once but you have billed me two times.")
    day.at(338)
    for approval in Approval.of(day.tenant_id).filter(plan__case=case):
        desk.approve(approval.id, actor=day.rosa)
    for handoff in feedback.occasions(case):
        for question, answer in {"justified": True, "packet_enough": True, "repeated": False}.items():
            feedback.give(handoff.id, question, answer, actor=day.rosa)
    day.work()


def _small_things(day: Day) -> None:
    day.at(290)
    day.write("cus_ada", "When does my subscription renew?")
    day.at(270)
    day.write("", "We sell backlinks and SEO packages. Boost your website's ranking today, reply for prices!")


def _not_in_the_help_centre(day: Day) -> None:
    day.at(262)
    case = day.case("cus_owen", "Do you offer gift wrapping?")
    day.at(251)
    reply = "Hi Owen, we do. Tick Gift wrap at checkout, and we wrap each item and leave out the receipt."
    desk.reply(case.id, reply, actor=day.sam)
    day.work()
    desk.resolve(case.id, "Explained gift wrapping. No article covers it.", actor=day.sam)


def _sent_back_by_the_bank(day: Day) -> None:
    day.at(240)
    day.write("cus_noor", "There are two identical charges for ORD-88870.")
    day.at(104)
    if any(refund.payment == "pay_7W2" and refund.status != "failed" for refund in sample.shop().refunds):
        sample.shop().settle_refund("pay_7W2", "failed")
    sample.settle_refunds()
    day.work()


def _with_a_colleague(day: Day) -> None:
    day.at(85)
    case = day.case(
        "cus_ruth", "I think I was charged twice for ORD-89321, and I'd like to speak to a person."
    )
    day.at(71)
    desk.reply(
        case.id,
        "Hello Ruth, I can see two payments, on different cards. Which should we keep?",
        actor=day.sam,
    )
    teamwork.add_note(
        case.id, "Two cards, 37 minutes apart. Probably a second try at checkout.", actor=day.sam
    )
    day.work()
    sample.shop().outside_refund("pay_9E1", 500)


def _still_waiting(day: Day) -> None:
    day.at(58)
    day.write(
        "cus_jun", "I would like a refund for ORD-87733 please. It was a gift and they already had one."
    )
    day.at(37)
    day.write("cus_colm", "This is the third time I'm writing. I will take legal action over ORD-88102.")
    day.at(24)
    day.write("cus_amara", "Is gift wrapping available?")
    day.at(16)
    day.write("cus_ines", "Hola, me han cobrado dos veces el pedido ORD-89468.")
    day.at(6)
    day.write("cus_felix", "Can I talk to a real person about a trade account?")


EPISODES = (
    _refunded_at_once,
    _approved_after_the_customer_left,
    _small_things,
    _not_in_the_help_centre,
    _sent_back_by_the_bank,
    _with_a_colleague,
    _still_waiting,
)
