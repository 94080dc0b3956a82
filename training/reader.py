"""Teaches a reranker to tell a passage that answers from one that is only on the subject.

    python training/reader.py examples.jsonl

Beside the change to its weights it learns a second score, taken from the question's tokens, which show
whether each found something in the passage.
"""

import argparse
import json
import random
from pathlib import Path

import adapting
import torch
from adapting import DEVICE
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MAX_TOKENS, RANK, QUESTIONS_A_STEP, SHOWN = 256, 16, 32, 4


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        name, revision = adapting.READER
        self.tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        base = AutoModelForSequenceClassification.from_pretrained(
            name, revision=revision, dtype=torch.float32
        )
        self.deberta, self.pooler, self.classifier = base.deberta, base.pooler, base.classifier
        adapting.adapt(self, self.deberta.encoder, RANK)
        self.question = nn.Linear(adapting.WIDTH, 1)
        nn.init.zeros_(self.question.weight)
        nn.init.ones_(self.question.bias)

    def forward(self, pairs: list[tuple[str, str]]) -> Tensor:
        tokens = self.tokenizer(
            pairs, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        ).to(DEVICE)
        rows = self.deberta(tokens["input_ids"], tokens["attention_mask"])[0]
        asked = (tokens["attention_mask"] - tokens["token_type_ids"]).unsqueeze(-1)
        question = (rows.float() * asked).sum(1) / asked.sum(1)
        return (self.classifier(self.pooler(rows)).float() + self.question(question).float())[:, 0]

    def loss(self, examples: list[dict]) -> Tensor:
        """Each passage is judged by itself, and the right one must also beat the wrong ones."""
        pairs = [
            (one["question"], text)
            for one in examples
            for text in [*one["right"], one["wrong"][0], *random.sample(one["wrong"][1:], SHOWN - 1)][:SHOWN]
        ]
        scores = self(pairs).view(-1, SHOWN)
        truth = torch.zeros_like(scores)
        truth[:, 0] = torch.tensor([bool(one["right"]) for one in examples])
        each = functional.binary_cross_entropy_with_logits(scores, truth, reduction="none").sum(1) / 2
        return (each - (truth * scores.log_softmax(1)).sum(1)).mean()


def batches(examples: list[dict]) -> list[list[dict]]:
    some = random.sample(examples, len(examples))
    return [some[start : start + QUESTIONS_A_STEP] for start in range(0, len(some), QUESTIONS_A_STEP)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--rate", type=float, default=8e-4)
    parser.add_argument("--to", type=Path, default=adapting.SHIPPED / "reader.safetensors")
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    examples = [json.loads(line) for line in options.examples.read_text(encoding="utf-8").splitlines()]
    examples, reader = [one for one in examples if len(one["wrong"]) >= SHOWN], Reader()
    rounds = (batches(examples) for _ in range(options.rounds))
    adapting.teach(reader, rounds, options.rounds, options.rate, reader.loss, lambda: "done")
    adapting.save(reader, options.to)


if __name__ == "__main__":
    main()
