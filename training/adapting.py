"""What each training has in common: the published models, the low-rank change (LoRA), and the steps."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

# As in casework/encoder/download.py
READER = ("mixedbread-ai/mxbai-rerank-xsmall-v1", "b5c6e9da73abc3711f593f705371cdbe9e0fe422")
MULTILINGUAL = ("ibm-granite/granite-embedding-107m-multilingual", "d6cffd338414d6a1c1f5decfad5fec62eebc90d5")
SHIPPED = Path(__file__).parent.parent / "src/casework/encoder/adapters"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WIDTH, WARM_UP = 384, 60


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.weight, self.bias = base.weight, base.bias.requires_grad_(True)
        self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, rows: Tensor) -> Tensor:
        return functional.linear(rows, torch.addmm(self.weight, self.up, self.down), self.bias)


def adapt(model: nn.Module, encoder: nn.Module, rank: int) -> None:
    """Fix the model's own weights, and give each layer of its encoder a change that can be learnt."""
    model.requires_grad_(False)
    for name, module in list(encoder.named_modules()):
        if isinstance(module, nn.Linear):
            encoder.set_submodule(name, LowRank(module, rank))
        elif isinstance(module, nn.LayerNorm):
            module.requires_grad_(True)


def within(encoder: nn.Module, tokens: int) -> None:
    """DeBERTa works through its whole table of distances, of which a short text needs only the middle."""
    reach, table = min(tokens, 256), encoder.rel_embeddings.weight
    encoder.get_rel_embedding = lambda: encoder.LayerNorm(table[256 - reach : 256 + reach])
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = reach


def learnt(model: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weights for name, weights in model.named_parameters() if weights.requires_grad}


def teach(
    model: nn.Module,
    rounds: Iterable[list[Any]],
    count: int,
    rate: float,
    loss: Callable[[Any], Tensor],
    progress: Callable[[], object],
) -> None:
    """Each of `count` rounds is a list of batches."""
    model.to(DEVICE)
    optimiser, steps = torch.optim.AdamW(learnt(model).values(), weight_decay=0.02, fused=True), 0
    for number, batches in enumerate(rounds):
        model.train()
        for step, batch in enumerate(batches):
            steps, left = steps + 1, 1 - (number + step / len(batches)) / count
            optimiser.param_groups[0]["lr"] = rate * min(steps / WARM_UP, left)
            with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
                missed = loss(batch)
            missed.backward()
            nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 1)
            optimiser.step()
            optimiser.zero_grad()
        model.eval()
        with torch.no_grad():
            print(f"round {number + 1} of {count}, {steps} steps: {progress()}", flush=True)


def save(model: nn.Module, path: Path, **names: Iterable[str]) -> None:
    """`names` are those of each head's scores."""
    adapter = {name: weights.detach().cpu().half() for name, weights in learnt(model).items()}
    save_file(adapter, path, {head: ",".join(some) for head, some in names.items()})
