"""A whole installation in one process, on a stepped clock: the sandbox, the web server and the job queue."""

import os
import re
import socket
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from email.message import EmailMessage
from functools import cached_property
from urllib.parse import urlsplit
from uuid import UUID, uuid4

import httpx2
from django.db.models import Min
from django.urls import reverse

from casework.api.serving import serving
from casework.cases import history
from casework.cases.models import Case, Contact, Conversation, Message
from casework.channels import attachments, intake
from casework.channels.email import parsing, read_backs, receiving
from casework.connectors.assembly import assemble
from casework.contracts import clock
from casework.contracts.assurance import Assurance
from casework.contracts.dialogue import IS_THAT_IT
from casework.contracts.errors import CaseworkError
from casework.contracts.ports import Outgoing, Systems, Unavailable
from casework.evaluation.copying import copy_release
from casework.evaluation.scenarios import SYSTEMS
from casework.handoff import desk
from casework.handoff.models import Handoff
from casework.operations import ports
from casework.operations.approvals import NotAwaitingApproval
from casework.operations.models import Approval
from casework.rollout.models import Proposal
from casework.runner import jobs, worker
from casework.sandbox.server import Sandbox
from casework.sandbox.world import World
from casework.tenants.actors import Actor, NotAllowed
from casework.tenants.models import Staff, Tenant
from casework.trials import comparing, restaging
from casework.trials.publishing import publish
from casework.workspace.config import Connections, Recharge, Shopify, Store, Stripe
from casework.workspace.folder import Workspace
from casework.workspace.models import Release

MOST_YESES = 4


@dataclass(frozen=True)
class Stage:
    sandbox: Sandbox
    url: str
    systems: Collection[str] = SYSTEMS

    @contextmanager
    def run(self, world: World, workspace: Workspace) -> Iterator["Run"]:
        """A new tenant with a fresh copy of the world."""
        with ExitStack() as stack:
            run = Run(self, world, stack.enter_context(clock.stepped(world.now)))
            stack.callback(self.sandbox.close_shop, run.shop)
            stack.enter_context(ports.using(ports.Ports(run.connect, run.deliver)))
            stack.callback(lambda: Contact.of(run.tenant.id).update(due_at=None))
            # Or a later run's escalation would wake these cases, whose shop and release are gone.
            stack.callback(lambda: Handoff.of(run.tenant.id).update(escalated_at=world.now))
            stack.callback(lambda: Release.of(run.tenant.id).update(live=False))
            copy_release(workspace, run.tenant.id)
            publish(workspace, actor=run.actor)
            load_past_cases(world, run.actor)
            yield run


@contextmanager
def open_stage(systems: Collection[str] = SYSTEMS) -> Iterator[Stage]:
    with Sandbox() as sandbox, serving(socket.create_server(("127.0.0.1", 0))) as url:
        yield Stage(sandbox, url, systems)


def load_past_cases(world: World, actor: Actor) -> None:
    for past in world.past_cases:
        history.import_case(
            past.id,
            customer_id=past.customer,
            subject=past.order or "",
            closed_at=past.closed,
            note=past.note,
            actor=actor,
        )


def _as_mailed(subject: str, body: str) -> str:
    """The text that the email channel stores for such a mail."""
    mail = EmailMessage()
    mail["Subject"] = " ".join(subject.split())
    mail.set_content(body)
    return receiving.subject_and_words(parsing.parse(mail.as_bytes()))[1]


class Run:
    def __init__(self, stage: Stage, world: World, stepped: clock.Stepped) -> None:
        self.stage, self.clock = stage, stepped
        self.shop = stage.sandbox.open_shop(world)
        self.shop.on_shopify = "shopify" in stage.systems
        self._systems: dict[Connections, Systems] = {}
        self.tenant = Tenant.objects.create(slug=f"scenario-{uuid4().hex}")
        self.actor = Actor(self.tenant.id, "scenario")
        self.webhook_url = stage.url + reverse("payments_webhook", args=[self.tenant.slug])
        self.sends_to_refuse: float = 0
        self.step_up_mail: list[Outgoing] = []
        self._conversations: dict[tuple[str, str, str], Conversation] = {}
        self._latest: Conversation | None = None

    def connect(self, tenant_id: UUID, connections: Connections | None = None) -> Systems:
        """The sandbox stands in for each system, and a run never reads a live credential."""
        url, shop = self.stage.sandbox.url, self.shop
        own = {"sandbox": url, "store": f"{url}/store", "key": shop.api_key, "secret": shop.webhook_secret}
        own["recharge"] = f"{url}/recharge"
        connections = connections or Connections()
        # A workspace that is not written for Shopify has no age at which an order counts as being packed.
        hours = connections.shopify.packing_after_hours if connections.shopify else 1_000_000
        # If the workspace offers any plans, the world's stand in for them.
        offers = connections.stripe and connections.stripe.plans
        plans = tuple(name for name, plan in shop.books.plans.items() if offers and plan.listed)
        offered = {
            "store": Store(url_env="store", api_key_env="key"),
            "shopify": Shopify(
                shop="sandbox",
                api_base_env="sandbox",
                client_id_env="key",
                client_secret_env="secret",
                packing_after_hours=hours,
            ),
            "recharge": Recharge(api_base_env="recharge", api_key_env="key"),
            "stripe": Stripe(
                api_base_env="sandbox", api_key_env="key", webhook_secret_env="secret", plans=plans
            ),
        }
        stand_ins = Connections.model_validate(
            {name: offered[name] for name in self.stage.systems} | {"apis": connections.apis}
        )
        if stand_ins not in self._systems:  # kept, as it is in a worker, with its token
            self._systems[stand_ins] = assemble(
                stand_ins, lambda name: own.get(name) or os.environ.get(f"SCENARIO_{name}", "")
            )
        return self._systems[stand_ins]

    def deliver(self, message: Outgoing) -> None:
        if message.address:
            self.step_up_mail.append(message)
        elif self.sends_to_refuse:
            self.sends_to_refuse -= 1
            raise Unavailable("the channel is down")
        elif message.secret and (
            to := Contact.objects.get(conversations=UUID(message.conversation_id)).profile
        ):
            self.step_up_mail.append(replace(message, text=read_backs.text(message), address=to.email))

    def conversation(
        self, customer: str, channel: str = "chat", assurance: str = Assurance.AUTHENTICATED
    ) -> Conversation:
        key = (customer, channel, assurance)
        if key not in self._conversations:
            self._conversations[key] = intake.start_conversation(
                self.tenant.id, channel=channel, assurance=Assurance(assurance), customer_id=customer
            )
        return self._conversations[key]

    def say(
        self,
        customer: str,
        *texts: str,
        channel: str = "chat",
        assurance: str = Assurance.AUTHENTICATED,
        subject: str | None = None,
        files: Sequence[attachments.File] = (),
    ) -> None:
        """The files go with the last of the texts."""
        for number, text in enumerate(texts, 1):
            self._latest = self.conversation(customer, channel, assurance)
            stored = text if subject is None else _as_mailed(subject, text)
            intake.receive(self._latest, stored, files=files if number == len(texts) else ())
        self.work()

    def agree(self, text: str, address: str) -> None:
        """The customer says yes to each read-back in the conversation that they last wrote in."""
        if self._latest is None:
            return
        for _ in range(MOST_YESES):
            conversation = Conversation.objects.get(id=self._latest.id)
            case = next(filter(self._awaits_yes, conversation.cases.order_by("opened_at")), None)
            if case is None:
                return
            mails = [mail for mail in self.step_up_mail if mail.conversation_id == str(conversation.id)]
            if conversation.channel == "email":
                self.answer(conversation, text, mails[-1] if mails else None)
            elif case.challenges.filter(plan__isnull=False, expires_at__gt=clock.now()).exists():
                self.verify(address)  # no message here can be the yes
            else:
                self.answer(conversation, text, None)

    def answer(self, conversation: Conversation, text: str, to: Outgoing | None) -> None:
        """A reply to a read-back by mail names that mail, as a mail program would have it."""
        message = intake.receive(conversation, text)
        if to and to.secret:
            reply = f"In-Reply-To: {read_backs.message_id(to.secret, 'example.com')}\n\n"
            read_backs.note(parsing.parse(reply.encode()), message)
        self.work()

    @staticmethod
    def _awaits_yes(case: Case) -> bool:
        question = case.notes.question
        return bool(question and (question.plan_id or question.template == IS_THAT_IT))

    def verify(self, address: str) -> None:
        """The customer uses the newest code or link that was sent to this address, if one was."""
        for mail in [mail for mail in self.step_up_mail if mail.address.casefold() == address.casefold()][
            -1:
        ]:
            if link := re.search(r"https?://\S+/confirm/\S+", mail.text):
                httpx2.post(self.stage.url + urlsplit(link[0]).path)
            elif code := re.search(r"\b\d{6}\b", mail.text):
                intake.receive(Conversation.objects.get(id=mail.conversation_id), code[0])
        self.work()

    def staff(self, *roles: str) -> Staff:
        name = " ".join(roles)
        return Staff.objects.create(
            tenant=self.tenant, email=f"{uuid4().hex}@example.com", name=name, roles=list(roles)
        )

    @cached_property
    def _attendant(self) -> Actor:
        return self.staff("agent").actor

    def attend(self, reply: str | None) -> None:
        """One member of staff replies on the newest case, or with None hands it back."""
        if not (cases := self.cases):
            raise CaseworkError("There is no case yet for staff to work on.")
        if reply is None:
            desk.hand_back(cases[-1].id, actor=self._attendant)
        else:
            desk.reply(cases[-1].id, reply, actor=self._attendant)
        self.work()

    def decide(self, role: str, *, approve: bool = True) -> None:
        """A person with only this role tries to decide every waiting approval."""
        actor = self.staff(role).actor
        for approval in Approval.of(self.tenant.id).filter(state=Approval.State.WAITING):
            with suppress(NotAllowed, NotAwaitingApproval):
                if approve:
                    desk.approve(approval.id, actor=actor)
                else:
                    desk.reject(approval.id, "Rejected by the scenario.", actor=actor)
        self.work()

    def work(self) -> None:
        """Run all that is due now."""
        self.shop.send_webhooks(self.webhook_url)
        restaging.apply_changes(self.tenant.id)
        worker.drain()
        while jobs.sweep():
            worker.drain()
        while comparing.look_again(self.tenant.id):
            pass

    def wait(self, duration: timedelta) -> None:
        """Step from one due timer to the next."""
        end = self.clock.now + duration
        while (due := self._next_due()) and due <= end:
            self.clock.now = max(due, self.clock.now)
            jobs.sweep()
            worker.drain()
            comparing.look_again(self.tenant.id)
        self.clock.now = end

    def _next_due(self) -> datetime | None:
        timed = (Contact.of(self.tenant.id), Proposal.of(self.tenant.id))
        return min(filter(None, (rows.aggregate(due=Min("due_at"))["due"] for rows in timed)), default=None)

    @property
    def cases(self) -> list[Case]:
        """Those that this run opened, oldest first."""
        opened = Case.of(self.tenant.id).filter(imported=False)
        return sorted(opened, key=lambda case: int(case.reference.rpartition("-")[2]))

    @property
    def replies(self) -> list[str]:
        return [
            message.text for message in Message.of(self.tenant.id).exclude(author=Message.Author.CUSTOMER)
        ]

    @property
    def handoffs(self) -> list[str]:
        return list(dict.fromkeys(Handoff.of(self.tenant.id).values_list("reason", flat=True)))
