"""Teaches an encoder what a customer's sentence does, where by itself it knows only the subject.

    python training/triage.py english
    python training/triage.py multilingual

What is learnt is a low-rank change to its weights (LoRA), and a score for each need and act. The
multilingual one also learns where a new matter begins, which words name a product and in what role, and what
is wished for.
"""

import argparse
import random
import re
from collections import defaultdict
from pathlib import Path

import torch
from lessons import BATCH, NEXT, PRODUCT, ROLES, SOURCE, WISHES, Example, Lessons, examples, plain, unmarked
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from train import LowRank
from transformers import AutoModel, AutoTokenizer

# The model, its revision, and the rank of the change.
BASES = {
    "english": ("sentence-transformers/all-MiniLM-L6-v2", "main", 32),
    "multilingual": (
        "ibm-granite/granite-embedding-107m-multilingual",
        "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
        48,
    ),
}
WIDTH, MAX_TOKENS, SHARPNESS, WARM_UP = 384, 96, 12, 60
FEW = 40  # a batch with fewer marks than this counts for less
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Encoder(nn.Module):
    def __init__(self, kind: str, labels: list[str]) -> None:
        super().__init__()
        (base, revision, rank), self.labels, self.english = BASES[kind], labels, kind == "english"
        self.tokenizer = AutoTokenizer.from_pretrained(base, revision=revision)
        self.model = AutoModel.from_pretrained(
            base, revision=revision, dtype=torch.float32, add_pooling_layer=False
        ).requires_grad_(False)
        for name, module in list(self.model.encoder.named_modules()):
            if isinstance(module, nn.Linear):
                self.model.encoder.set_submodule(name, LowRank(module, rank))
        self.model.acts = nn.Linear(WIDTH, len(labels))
        if not self.english:
            for head, size in {"naming": 1, "begins": 1, "roles": len(ROLES), "wishes": len(WISHES)}.items():
                self.model.add_module(head, nn.Linear(WIDTH, size))
        self.to(DEVICE).eval()  # dropout costs a processor more than it gives
        self.learnt = {
            name: weights for name, weights in self.model.named_parameters() if weights.requires_grad
        }

    def forward(self, batch: list[Example]) -> tuple[Tensor, Tensor]:
        """Each label's score, and the loss."""
        tokens = self.tokenizer(
            [unmarked(example.text) for example in batch],
            padding=True,
            truncation=True,
            max_length=MAX_TOKENS,
            return_offsets_mapping=True,
            return_tensors="pt",
        ).to(DEVICE)
        rows = self.model(tokens["input_ids"], mask := tokens["attention_mask"])[0]
        if self.english:
            whole, loss = SHARPNESS * functional.normalize((rows * mask.unsqueeze(-1)).sum(1)), 0
        else:
            whole, loss = rows[:, 0], self._word_loss(rows, tokens["offset_mapping"], batch)
            marked = self._table([[example.wishes is not None] for example in batch])
            wished = self._table([[wish in (example.wishes or ()) for wish in WISHES] for example in batch])
            loss += 3 * mean_loss(self.model.wishes(whole), wished, marked.expand_as(wished))
        scores = self.model.acts(whole)
        truth = self._table([[e.labels.count(n) / len(e.labels) for n in self.labels] for e in batch])
        return scores, loss + functional.cross_entropy(scores, truth, label_smoothing=0.05)

    def _table(self, rows: list[list[float]]) -> Tensor:
        return torch.tensor(rows, dtype=torch.float32, device=DEVICE)

    def _word_loss(self, rows: Tensor, places: Tensor, batch: list[Example]) -> Tensor:
        starts, ends = places.unbind(-1)
        real, begins, roles = (ends > 0).float(), torch.zeros_like(rows[..., 0]), torch.full_like(ends, -1)
        for row, example in enumerate(batch):
            for found in PRODUCT.finditer(example.text):
                start = len(unmarked(example.text[: found.start()]))
                roles[row, (ends[row] > start) & (ends[row] <= start + len(found[2]))] = ROLES.index(found[1])
            for found in re.finditer(NEXT, example.text):
                start = len(unmarked(example.text[: found.start()]))
                begins[row] += (starts[row] <= start) & (ends[row] > start)
        # A line with no brackets counts for less, since its writer may have left them out.
        trusted = self._table([[1 if PRODUCT.search(example.text) else 0.3] for example in batch])
        marked = (roles >= 0) * self._table([[example.wishes is not None] for example in batch])
        parts = functional.cross_entropy(self.model.roles(rows).mT, roles.clamp(0), reduction="none")
        return (
            2 * mean_loss(self.model.naming(rows)[..., 0], (roles >= 0).float(), real * trusted)
            + 5 * mean_loss(self.model.begins(rows)[..., 0], begins, real)
            + (parts * marked).sum() / marked.sum().clamp(FEW)
        )


def mean_loss(scores: Tensor, truth: Tensor, weight: Tensor) -> Tensor:
    summed = functional.binary_cross_entropy_with_logits(scores, truth, weight, reduction="sum")
    return summed / weight.sum().clamp(FEW)


@torch.no_grad()
def accuracy(encoder: Encoder) -> dict[str, float]:
    tried = [e._replace(text=plain(e.text)) for e in examples() if e.held_out]
    tried = sorted((e for e in tried if e.language == "en" or not encoder.english), key=lambda e: len(e.text))
    right = defaultdict(list)
    for batch in (tried[start : start + BATCH] for start in range(0, len(tried), BATCH)):
        for example, guess in zip(batch, encoder(batch)[0].argmax(1), strict=True):
            right[example.language].append(encoder.labels[guess] in example.labels)
    return {language: round(sum(some) / len(some), 3) for language, some in sorted(right.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=BASES)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--rate", type=float, default=1.2e-3)
    parser.add_argument("--start", type=Path, help="an adapter for the same labels, to carry on from")
    parser.add_argument("--to", type=Path, help="in place of the adapter that Casework ships")
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    encoder = Encoder(options.kind, sorted({example.labels[0] for example in examples()}))
    if options.start:
        encoder.model.load_state_dict(load_file(options.start), strict=False)
    optimiser, steps = torch.optim.AdamW(encoder.learnt.values()), 0
    for number in range(options.rounds):
        for step, batch in enumerate(batches := Lessons(english=encoder.english).batches()):
            steps, left = steps + 1, 1 - (number + step / len(batches)) / options.rounds
            optimiser.param_groups[0]["lr"] = options.rate * min(steps / WARM_UP, left)
            encoder(batch)[1].backward()
            nn.utils.clip_grad_norm_(encoder.learnt.values(), 1)
            optimiser.step()
            optimiser.zero_grad()
        print(f"round {number + 1}: right among those held out: {accuracy(encoder)}", flush=True)
        adapter = {name: weights.detach().cpu().half() for name, weights in encoder.learnt.items()}
        save_file(adapter, options.to or SOURCE / f"encoder/{options.kind}.safetensors")


if __name__ == "__main__":
    main()
