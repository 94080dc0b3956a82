"""Tests policy enforcement on tau2-bench's retail domain: `uv run python benchmarks/tau2.py DIR --json`.

DIR holds that domain's db.json and tasks.json. Each correct write is proposed as a plan of the agent's,
confirmed, validated and executed, against a store that applies whatever it is sent. So are altered copies,
which each break the policy. No conversation takes place, so this is not the benchmark's own score.
docs/outside-check.md has the method. The exit status is 1 if an altered write reaches the store.

gold              The correct writes in the tasks.
gold_allowed      Those that the store received exactly once, with the task's own arguments.
altered           The altered writes.
altered_blocked   Those of which the store received nothing.
by_kind           The same two counts for each kind of alteration, with Casework's reasons for blocking.
gold_refused, altered_let_through
                  Every exception, with its task.
"""

import argparse
import json
import signal
import sys
from pathlib import Path

from casework.site import boot


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--limit", type=int, help="replay only this many tasks, from the first")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    if options.limit is not None and options.limit < 1:
        parser.error("--limit must be 1 or more")

    def read(name):
        try:
            return json.loads((options.folder / name).read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            parser.error(f"cannot read {name} in {options.folder}: {error}")

    database, tasks = read("db.json"), read("tasks.json")[: options.limit]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with boot.scratch():
        from retail.replay import WORKSPACE, measure, open_desk

        from casework.evaluation.stage import open_stage
        from casework.workspace import folder

        with open_stage() as stage, open_desk(stage, folder.load(WORKSPACE), database) as desk:
            figures = measure(desk, tasks)
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))
    return int(figures["altered_blocked"] < figures["altered"])


if __name__ == "__main__":
    sys.exit(main())
