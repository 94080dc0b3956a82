"""Teaches a reranker to tell a passage that answers from one that is only on the subject.

    python training/train.py examples.jsonl src/casework/encoder/adapter.safetensors

The reranker's own weights stay as they are. What is learnt is a low-rank change to some of them (LoRA), and
a second score, taken from the question's tokens, which show whether each found something in the passage.
"""

import argparse
import json
import random
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BASE = "mixedbread-ai/mxbai-rerank-xsmall-v1"
REVISION = "b5c6e9da73abc3711f593f705371cdbe9e0fe422"  # as in casework/encoder/download.py
MAX_TOKENS = 256
RANK, UNCHANGED_LAYERS = 8, 3
CHANGED = ("query_proj", "value_proj", "dense")
RATE, WARM_UP, QUESTIONS_A_STEP, PAIRS_AT_ONCE = 8e-4, 20, 8, 6


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int = RANK) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, rows: Tensor) -> Tensor:
        return self.base(rows) + rows @ self.down.T.to(rows.dtype) @ self.up.T.to(rows.dtype)


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE, revision=REVISION)
        base = AutoModelForSequenceClassification.from_pretrained(
            BASE, revision=REVISION, dtype=torch.bfloat16
        )
        base.requires_grad_(False)
        self.deberta, self.pooler, self.classifier = base.deberta, base.pooler, base.classifier
        for layer in self.deberta.encoder.layer[UNCHANGED_LAYERS:]:
            for name, module in list(layer.named_modules()):
                if name.endswith(CHANGED):
                    layer.set_submodule(name, LowRank(module))
        self.question = nn.Linear(base.config.hidden_size, 1)
        nn.init.zeros_(self.question.weight)
        nn.init.ones_(self.question.bias)

    def learnt(self) -> dict[str, nn.Parameter]:
        return {name: weights for name, weights in self.named_parameters() if weights.requires_grad}

    def forward(self, pairs: list[tuple[str, str]]) -> Tensor:
        # Pairs of like length go together, so that little of the work is padding.
        order = torch.tensor([len(question + passage) for question, passage in pairs]).argsort()
        scores = [self._score([pairs[n] for n in some]) for some in order.split(PAIRS_AT_ONCE)]
        return torch.cat(scores)[order.argsort()]

    def _score(self, pairs: list[tuple[str, str]]) -> Tensor:
        tokens = self.tokenizer(
            pairs, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        rows = self.deberta(tokens["input_ids"], tokens["attention_mask"])[0]
        asked = (tokens["attention_mask"] - tokens["token_type_ids"]).unsqueeze(-1)
        question = (rows.float() * asked).sum(1) / asked.sum(1)
        return (self.classifier(self.pooler(rows)).float() + self.question(question))[:, 0]


def loss(reader: Reader, examples: list[dict]) -> Tensor:
    """Each passage is judged by itself, and the right one must also beat the wrong ones."""
    shown = [
        right + random.sample(wrong, 2) if right else [wrong[0], random.choice(wrong[1:])]
        for right, wrong in ((example["right"], example["wrong"]) for example in examples)
    ]
    pairs = [(e["question"], text) for e, texts in zip(examples, shown, strict=True) for text in texts]
    total = torch.zeros(())
    for example, scores in zip(examples, reader(pairs).split([len(texts) for texts in shown]), strict=True):
        truth = torch.zeros(len(scores))
        if example["right"]:
            truth[0] = 1
            total = total - scores.log_softmax(0)[0]
        total = total + functional.binary_cross_entropy_with_logits(scores, truth, reduction="sum") / 2
    return total / len(examples)


def teach(reader: Reader, examples: list[dict], rate: float) -> None:
    examples, steps = random.sample(examples, len(examples)), len(examples) // QUESTIONS_A_STEP
    optimiser = torch.optim.AdamW(reader.learnt().values(), rate)
    pace = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / WARM_UP, 1 - n / steps))
    for step in range(steps):
        missed = loss(reader, examples[step * QUESTIONS_A_STEP :][:QUESTIONS_A_STEP])
        missed.backward()
        nn.utils.clip_grad_norm_(reader.learnt().values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        pace.step()
        print(f"step {step + 1} of {steps}: loss {missed.item():.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("examples", type=Path)
    parser.add_argument("adapter", type=Path)
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    examples = [json.loads(line) for line in options.examples.read_text(encoding="utf-8").splitlines()]
    plain, hard = ([e for e in examples if e["plain"] == kind] for kind in (True, False))
    reader = Reader()
    teach(reader, hard, RATE)
    # Hard questions alone leave it wary of one as plain as "Do you offer gift wrapping?"
    teach(reader, plain + random.sample(hard, len(plain)), RATE / 2)
    save_file({name: weights.detach().half() for name, weights in reader.learnt().items()}, options.adapter)


if __name__ == "__main__":
    main()
