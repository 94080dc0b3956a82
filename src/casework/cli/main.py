import signal
import sys

import typer

from casework.cli import (
    ask,
    audit,
    check,
    demo,
    evaluate,
    importing,
    keys,
    mail,
    release,
    switches,
    tools,
    triage,
    users,
    webhooks,
    worker,
)
from casework.contracts.errors import CaseworkError

app = typer.Typer(
    help="A support agent that investigates, acts within policy and proves the outcome.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo.demo)
app.command("eval")(evaluate.evaluate)
app.command()(mail.mail)
app.command()(release.release)
app.command()(switches.stop)
app.command()(switches.start)
app.command()(tools.tools)
app.command()(triage.triage)
app.command("import")(importing.import_articles)
app.command()(importing.export_guidance)
app.command()(ask.ask)
app.command()(check.check)
app.command()(worker.worker)
app.add_typer(users.app, name="users")
app.add_typer(audit.app, name="audit")
app.add_typer(keys.app, name="keys")
app.add_typer(webhooks.app, name="webhooks")


def main() -> None:
    # Leave by the usual way, so that the embedded database is stopped too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        app()
    except CaseworkError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
