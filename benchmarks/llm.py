"""Measures what messages cost in model calls: `uv run python benchmarks/llm.py DATA_DIR`.

See docs/language-model.md.
"""

import argparse
import json
import statistics
from collections import Counter, defaultdict
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

from casework.llm.completion import Completion
from casework.sandbox.world import World
from casework.site import boot
from casework.workspace import folder

NOW = "2027-03-09T10:00:00Z"
BOUGHT = "2027-03-05T10:00:00Z"


def world(customers):
    """Each message has a customer of its own, with three paid orders."""
    orders = [
        (customer, f"ORD-{10_000 + 3 * n + k}") for n, customer in enumerate(customers) for k in range(3)
    ]
    sold = {
        "placed": BOUGHT,
        "status": "shipped",
        "total": 4900,
        "items": [{"name": "Kettle", "price": 4900}],
    }
    return World.model_validate(
        {
            "now": NOW,
            "customers": [{"id": c, "name": "Ana Reyes", "email": f"{c}@example.com"} for c in customers],
            "orders": [{"id": order, "customer": c} | sold for c, order in orders],
            "payments": [
                {"id": f"pay_{n}", "customer": c, "order": order, "amount": 4900, "at": BOUGHT}
                for n, (c, order) in enumerate(orders)
            ],
        }
    )


def stand_in(label):
    """Reads as the label says, and always asks for all the records. It counts no tokens, so Casework does."""

    def complete(settings, instructions, data, shape, max_tokens):
        asked = json.loads(data)
        answer = {
            "moves": [{"do": label, "record": 1, "part": "all"}],
            "read": asked.get("can_read", []),
            "search": "",
            "explained_by": [],
            "refund": None,
            "sentences": [],
            "reply": "",
            "texts": asked.get("texts", []),
        }
        return Completion(json.dumps(answer), 0, 0, 0)

    return patch("casework.llm.providers.complete", complete)


def measure(rows, workspace, real):
    from casework.cases.models import ModelCall
    from casework.evaluation.stage import open_stage
    from casework.understanding.triager import triager

    groups, outcomes = defaultdict(list), Counter()
    customers = [f"cus_{number}" for number in range(len(rows))]
    with open_stage() as stage, stage.run(world(customers), workspace) as run:
        for customer, row in zip(customers, rows, strict=True):
            with nullcontext() if real else stand_in(row["accept"][0]):
                run.say(customer, row["text"])
            calls = list(ModelCall.of(run.tenant.id).filter(contact__customer_id=customer))
            outcomes.update(f"{call.purpose} {call.outcome}" for call in calls)
            contact = run.conversation(customer).contact
            if not triager(workspace).read([row["text"]]).confident:
                group = "unsure"
            elif contact.cases.filter(state="WAITING_FOR_HUMAN").exists():
                group = "confident, went to a person"
            else:
                group = "confident, needed no person"
            groups[group].append((len(calls), sum(call.prompt_tokens for call in calls)))
        writes = len(run.shop.writes)

    print("| messages | rows | median calls | most calls | median prompt tokens | most |\n|---|" + "--:|" * 5)
    for group, costs in sorted(groups.items()):
        calls, tokens = zip(*costs, strict=True)
        figures = (len(costs), statistics.median(calls), max(calls), statistics.median(tokens), max(tokens))
        print(f"| {group} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")
    print(f"\nCalls: {dict(sorted(outcomes.items()))}\nWrites in the sandbox: {writes}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds messages.jsonl")
    parser.add_argument("--url", help="an OpenAI-compatible server; without it, a stand-in answers")
    parser.add_argument("--model", default="local")
    parser.add_argument("--every", type=int, default=1, help="take every Nth message")
    options = parser.parse_args()
    path = options.data / "messages.jsonl"
    if not path.is_file():
        parser.error(f"there is no {path}")
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines()][:: options.every]

    files = dict(folder.load().files)
    files["casework.toml"] += (
        f"\n[language_model]\nmodel = {json.dumps(f'openai-compatible:{options.model}')}\n"
        f"url = {json.dumps(options.url or 'http://localhost')}\ntimeout_seconds = 60\n"
    )
    workspace = folder.parse(files)
    with boot.scratch():
        measure(rows, workspace, real=bool(options.url))


if __name__ == "__main__":
    main()
