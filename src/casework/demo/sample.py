"""The sample shop: its records, its staff, and the customers whom the user can play."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from uuid import UUID, uuid4

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.urls import reverse

from casework.cases.isolation import by_itself
from casework.contracts import clock
from casework.demo.world import sample_world
from casework.evaluation.stage import load_past_cases
from casework.rollout import stages
from casework.rollout.stages import Stage
from casework.sandbox.server import Sandbox
from casework.sandbox.shop import Shop
from casework.sandbox.world import World
from casework.tenants import actors, keys
from casework.tenants.actors import Actor
from casework.tenants.models import Staff, Tenant
from casework.workspace.folder import Workspace

TENANT = "demo"
ADMIN_EMAIL = "you@demo.example.com"
SETTLES_AFTER = timedelta(minutes=2)  # a bank takes days

# For each customer: what their records hold, and some things to say.
PLAYABLE = {
    "cus_priya": (
        "Charged twice, within the automatic limit",
        [
            "I was charged twice for ORD-88213. Can you refund the extra charge?",
            "One of the mugs in ORD-86540 arrived broken",
            "How long does delivery take?",
        ],
    ),
    "cus_marcus": (
        "Charged twice, so much that a person must approve",
        [
            "You charged me twice for ORD-90377. Please refund the second charge.",
            "I want to talk to a person",
        ],
    ),
    "cus_hana": (
        "A subscriber with a puzzling invoice",
        [
            "Why is there an extra $15 on my invoice?",
            "Please pause my subscription for two months",
            "Cancel my subscription",
        ],
    ),
    "cus_tomas": (
        "A card hold that looks like a second charge",
        ["I see two charges for ORD-90512", "Please cancel ORD-90512", "I'd like a refund for ORD-87102"],
    ),
    "cus_lena": (
        "In the EU, where other policies apply",
        ["How long do I have to return something?", "Ich möchte die Lampe aus ORD-86911 zurückgeben"],
    ),
}

_open: list[Shop] = []


def shop() -> Shop:
    return _open[-1]


def tenant() -> Tenant:
    return Tenant.objects.get(slug=TENANT)


def sign_in_secret() -> str:
    return keys.digest("demo sign-in", ADMIN_EMAIL)[:32]


@contextmanager
def open_shop(books: Path, workspace: Workspace) -> Iterator[Actor]:
    """Start the sandbox on the kept books, and point the workspace's connections at it."""
    world = sample_world().shifted(clock.now())
    with Sandbox() as sandbox:
        _open.append(sandbox.open_shop(world, state_file=books))
        os.environ.update(
            SANDBOX_URL=sandbox.url,
            SANDBOX_STORE_URL=f"{sandbox.url}/store",
            SANDBOX_API_KEY=shop().api_key,
            SANDBOX_WEBHOOK_SECRET=shop().webhook_secret,
        )
        _renew_subscriptions()
        yield _set_up(world, workspace)


@transaction.atomic
def _set_up(world: World, workspace: Workspace) -> Actor:
    business, new = Tenant.objects.get_or_create(slug=TENANT, defaults={"id": _serving_all_who_are_played()})
    actor = Actor(business.id, "demo")
    if new:
        load_past_cases(world, actor)
    roles = actors.roles(workspace.rules.approver_roles)
    admin = Staff.of(business.id).filter(email=ADMIN_EMAIL)
    if not admin.update(roles=roles, is_active=True):
        admin.create(
            tenant=business, email=ADMIN_EMAIL, name="Demo Admin", roles=roles, password=make_password(None)
        )
    return actor


def _serving_all_who_are_played() -> UUID:
    """The history leaves two needs at 25%, and the tenant's id decides which customers are in that share."""
    while True:
        tenant_id = uuid4()
        if all(stages.percentile(tenant_id, customer) < int(Stage.QUARTER) for customer in PLAYABLE):
            return tenant_id


def _renew_subscriptions() -> None:
    """The sandbox does no billing, so without this a renewal date would one day lie in the past."""
    with shop().lock:
        subscriptions = shop().books.subscriptions
        for subscription in list(subscriptions.values()):
            if subscription.resumes and subscription.resumes <= clock.now():
                subscription = subscription.model_copy(update={"status": "active", "resumes": None})
            renews = subscription.renews
            while renews <= clock.now() and not subscription.cancels:
                renews += timedelta(days=30)
            subscriptions[subscription.id] = subscription.model_copy(update={"renews": renews})


def settle_refunds() -> None:
    for refund in shop().refunds:
        if refund.status == "pending" and clock.now() - refund.at >= SETTLES_AFTER:
            shop().settle_refund(refund.payment, "succeeded", refund_id=refund.id)


def send_webhooks(url: str) -> None:
    shop().send_webhooks(url + reverse("payments_webhook", args=[TENANT]))


@contextmanager
def trading(url: str) -> Iterator[None]:
    """Meanwhile refunds settle, the provider sends its webhooks, and subscriptions renew."""
    stopping = threading.Event()

    def trade() -> None:
        while not stopping.wait(1):
            with by_itself("The sample shop's trade"):
                _renew_subscriptions()
                settle_refunds()
                send_webhooks(url)

    thread = threading.Thread(target=trade, name="sample shop", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
