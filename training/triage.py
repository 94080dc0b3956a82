"""Teaches an encoder what each word of a customer's message does, given the agent's last reply.

python training/triage.py english
python training/triage.py multilingual
"""

import argparse
import random
from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import adapting
import numpy as np
import torch
from adapting import DEVICE
from batching import BASES, Batch, a_round, batches, tokenizer
from lessons import STORY, UNKNOWN, Word
from marks import COUNTS, ROLES, WISHES, examples, labels
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

HEADS = {"roles": ROLES.values(), "counts": COUNTS, "wishes": WISHES, "flags": ("begins", "opens", "names")}
SMOOTHING = 0.02
Tables = dict[str, Tensor]
either = partial(functional.binary_cross_entropy_with_logits, reduction="none")


def mean(truth: Tables, losses: Tensor, stress: Tensor | float = 1) -> Tensor:
    """A long message counts for more than a short one, though not word for word."""
    real = truth["label"] != UNKNOWN
    weight = real / real.sum(1, keepdim=True).clamp(1) ** 0.6
    return (losses * weight * stress).sum() / weight.sum()


class Tagger:
    def __init__(self, kind: str) -> None:
        self.kind, base = kind, BASES[kind]
        self.base = AutoModel.from_pretrained(base.name, revision=base.revision, dtype=torch.float32)
        adapting.adapt(self.base, self.base.encoder, base.rank)
        # The weights are named as they are in the checkpoint.
        self.model = nn.ModuleDict({"deberta": self.base}) if kind == "english" else self.base
        for head, names in {"acts": labels(), **HEADS}.items():
            self.model.add_module(head, nn.Linear(self.base.config.hidden_size, len(list(names))))
        self.story = torch.tensor([label in STORY for label in labels()], device=DEVICE)

    def scores(self, batch: Batch) -> tuple[Tables, Tables]:
        """Each head's for each word, and the truth."""
        tokens, firsts, truth = (torch.from_numpy(table).to(DEVICE).long() for table in batch)
        real = tokens != UNKNOWN
        if self.kind == "english":
            adapting.within(self.base.encoder, tokens.shape[1])
        rows = self.base(tokens.where(real, tokenizer(self.kind).pad_token_id), real.long())[0]
        rows = rows.take_along_dim(firsts.clamp(0).unsqueeze(-1), 1)
        scores = {head: self.model.get_submodule(head)(rows).float() for head in ("acts", *HEADS)}
        return scores, dict(zip(Word._fields[1:], truth.unbind(-1), strict=True))

    def loss(self, batch: Batch) -> Tensor:
        scores, truth = self.scores(batch)

        def choice(head: str, field: str, stress: int) -> Tensor:
            losses = functional.cross_entropy(scores[head].mT, truth[field].clamp(0), reduction="none")
            return mean(truth, losses, (truth[field] != UNKNOWN) * (1 + stress * (truth["role"] > 0)))

        flags = torch.stack([truth[field] for field in HEADS["flags"]], -1)
        wished = truth["wishes"].unsqueeze(-1) >> torch.arange(len(WISHES), device=DEVICE) & 1
        return (
            mean(truth, self._act_losses(scores["acts"], truth))
            + choice("roles", "role", 4)
            + choice("counts", "count", 7)
            + mean(truth, (either(scores["flags"], flags.float()) * (flags != UNKNOWN)).sum(-1), 2)
            + mean(truth, either(scores["wishes"], wished.float()).sum(-1), truth["wishes"] != UNKNOWN)
        )

    def _act_losses(self, scores: Tensor, truth: Tables) -> Tensor:
        """Of a long line with one label, any word may be story, so long as the others have that label."""
        chances, stretch = scores.log_softmax(-1), truth["stretch"]
        own = chances.gather(-1, truth["label"].clamp(0).unsqueeze(-1))[..., 0]
        or_story = torch.logaddexp(own, chances.masked_fill(~self.story, -1e4).logsumexp(-1))
        or_story = own.where(self.story[truth["label"]], or_story)
        together = (stretch.unsqueeze(1) == stretch.unsqueeze(2)).float()
        share = (together * own.exp().unsqueeze(1)).sum(-1) / together.sum(-1)
        loose = -or_story - (share / 0.5).clamp(1e-6, 1).log() - 0.1 * own.clamp(-3)
        return (-own).where(stretch == UNKNOWN, loose) - SMOOTHING * chances.mean(-1)

    def accuracy(self, tried: dict[str, list[Batch]]) -> dict[str, float]:
        """Of the words of marked turns: what those that are no story do, and the goods' roles and counts."""
        right = defaultdict(list)
        for group, some in tried.items():
            for scores, truth in map(self.scores, some):
                asks = (truth["label"] != UNKNOWN) & ~self.story[truth["label"]]
                for head, field, among in (
                    ("acts", "label", asks),
                    ("roles", "role", truth["role"] > 0),
                    ("counts", "count", truth["count"] > 0),
                ):
                    right[f"{group} {head}"] += (scores[head].argmax(-1) == truth[field])[among].tolist()
        return {name: round(float(np.mean(some)), 3) for name, some in right.items() if some}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=BASES)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--rate", type=float, default=1.5e-3)
    parser.add_argument("--start", type=Path, help="an adapter for the same labels, to carry on from")
    parser.add_argument("--to", type=Path, help="in place of the adapter that Casework ships")
    options = parser.parse_args()
    kind, held = options.kind, defaultdict(list)
    random.seed(0)
    torch.manual_seed(0)
    for example in (e for e in examples() if e.held_out and e.after is not None):
        if example.language == "en" or kind != "english":
            held["English" if example.language == "en" else "other"].append(example)
    with Pool(4) as pool:
        rounds, tagger = pool.imap(partial(a_round, kind), range(options.rounds)), Tagger(kind)
        if options.start:
            tagger.model.load_state_dict(load_file(options.start), strict=False)
        progress = partial(tagger.accuracy, {name: batches(kind, some) for name, some in held.items()})
        adapting.teach(tagger.model, rounds, options.rounds, options.rate, tagger.loss, progress)
    path = options.to or adapting.SHIPPED / f"{kind}.safetensors"
    adapting.save(tagger.model, path, acts=labels(), **HEADS)


if __name__ == "__main__":
    main()
