"""From nothing to a workspace, and a pretend business to try it on."""

import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

SANDBOX_PORT, SANDBOX_KEY, SANDBOX_WEBHOOK_SECRET = 8700, "sk_test_sandbox", "whsec_sandbox"


class Kind(StrEnum):
    SHOP = "shop"
    SUBSCRIPTION = "subscription"
    BOTH = "both"


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")] = Path(),
    name: Annotated[
        str, typer.Option(help="As customers know the business. By default, the folder's name.")
    ] = "",
    kind: Annotated[
        Kind | None,
        typer.Option(help="What it sells. By default both, or with --shopify a shop.", case_sensitive=False),
    ] = None,
    shopify: Annotated[
        str, typer.Option(help="Its orders are in this NAME.myshopify.com.", metavar="NAME")
    ] = "",
    sandbox: Annotated[bool, typer.Option("--sandbox", help="Connect it to `casework sandbox`.")] = False,
) -> None:
    """Write a new workspace, with its secrets, in which every action waits for a person."""
    from casework.workspace import starting

    stand_in = {
        "url": f"http://127.0.0.1:{SANDBOX_PORT}",
        "key": SANDBOX_KEY,
        "webhook_secret": SANDBOX_WEBHOOK_SECRET,
    }
    kind = kind or (Kind.SHOP if shopify else Kind.BOTH)
    kinds = [Kind.SHOP, Kind.SUBSCRIPTION] if kind == Kind.BOTH else [kind]
    starting.write(
        folder, name.strip() or folder.resolve().name, kinds, stand_in if sandbox else None, shopify
    )
    first = "start `casework sandbox`" if sandbox else f"put your keys in {starting.SECRETS}"
    typer.echo(f"Wrote a workspace in {folder.resolve()}. There, {first} and run `casework check`.")


def sandbox(
    port: Annotated[int, typer.Option(min=1, max=65535)] = SANDBOX_PORT,
    world: Annotated[
        Path | None,
        typer.Option(
            help="A world to hold in place of the demo's. Its dates move, so that its `now` is now.",
            metavar="FILE",
        ),
    ] = None,
) -> None:
    """Run a pretend Stripe, Shopify and store with sample customers, and print each write."""
    from casework.contracts import clock
    from casework.demo.world import sample_world
    from casework.evaluation.scenarios import load_world
    from casework.sandbox.server import Sandbox

    records = (load_world(world) if world else sample_world()).shifted(clock.now())
    with suppress(KeyboardInterrupt), Sandbox(port) as server:
        shop = server.open_shop(records, api_key=SANDBOX_KEY, webhook_secret=SANDBOX_WEBHOOK_SECRET)
        typer.echo(f"The sandbox is at {server.url}, with the key {SANDBOX_KEY}. Press Ctrl-C to stop.")
        shown = 0
        while True:
            for write in shop.writes[shown:]:
                shown += 1
                typer.echo(f"{write.tool} {write.target} {write.amount or ''}".strip())
            time.sleep(0.2)
