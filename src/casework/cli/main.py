import signal
import sys
from pathlib import Path

import typer

from casework.cli import (
    ask,
    audit,
    backups,
    chat,
    check,
    customers,
    demo,
    evaluate,
    importing,
    keys,
    mail,
    release,
    replies,
    rollout,
    rotation,
    scorecard,
    serve,
    shopify,
    starting,
    store_api,
    switches,
    tenants,
    tickets,
    tools,
    triage,
    users,
    webhooks,
    worker,
)
from casework.contracts.errors import CaseworkError
from casework.workspace import environment

app = typer.Typer(
    help="A support agent that investigates, acts within policy and proves the outcome.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo.demo)
app.command()(starting.init)
app.command()(starting.sandbox)
app.command()(serve.serve)
app.command()(chat.chat)
app.command("eval")(evaluate.evaluate)
app.command()(mail.mail)
app.command()(release.release)
app.command()(release.rollback)
app.command()(replies.replies)
app.command()(scorecard.scorecard)
app.command()(switches.stop)
app.command()(switches.start)
app.command()(tools.tools)
app.command()(triage.triage)
app.command("import")(importing.import_articles)
app.command()(importing.export_guidance)
app.command()(tickets.import_tickets)
app.command()(ask.ask)
app.command()(check.check)
app.command()(worker.worker)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(rotation.rotate_secret)
app.add_typer(customers.app, name="customers")
app.add_typer(rollout.app, name="rollout")
app.add_typer(users.app, name="users")
app.add_typer(tenants.app, name="tenants")
app.add_typer(shopify.app, name="shopify")
app.add_typer(store_api.app, name="store-api")
app.add_typer(audit.app, name="audit")
app.add_typer(keys.app, name="keys")
app.add_typer(webhooks.app, name="webhooks")


def main() -> None:
    # Leave by the usual way, so that the embedded database is stopped too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        if sys.argv[1:2] != ["demo"]:  # whose sample data must never land in a real installation
            environment.load(Path(environment.FILE))
        app()
    except CaseworkError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        from casework.telemetry import logs

        if not (cause := logs.no_fault_of_ours(error)):
            raise
        print(cause, file=sys.stderr)
        sys.exit(2)
