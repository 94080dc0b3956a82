"""Teaches the sentence encoder what a customer's sentence does, where by itself it knows only the subject.

    python training/triage.py src/casework/encoder/triage.safetensors

What is learnt is a low-rank change to its weights (LoRA). A tenth of the examples is held out, and triage
later sets its confidence by those.
"""

import argparse
import random
import re
import unicodedata
import zlib
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from train import LowRank
from transformers import AutoModel, AutoTokenizer

SOURCE = Path(__file__).parents[1] / "src/casework"
RANK, EPOCHS, BATCH, RATE, SHARPNESS = 32, 8, 64, 1.5e-3, 12
KEEP_MEANING = 1.5  # how much it must keep its old sense of likeness, on which an operator's own needs rest

Example = tuple[str, str, str]  # language, text, label


def examples() -> list[Example]:
    files = {path: (path.stem, path.parents[1].name) for path in SOURCE.glob("needs/*/examples/*.txt")}
    files |= {path: (path.parent.name, path.stem) for path in SOURCE.glob("understanding/acts/*/*.txt")}
    return [
        (language, line, label)
        for path, (language, label) in sorted(files.items())
        for line in path.read_text("utf-8").splitlines()
        if line and not line.startswith("#")
    ]


def held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 10 == 0  # as in casework/understanding/examples.py


def plain(text: str) -> str:
    """As triage gives it to the encoder: a product may have been marked as one of the customer's own."""
    text = re.sub(r"\[(.*?)\]", "item" if random.random() < 0.5 else r"\1", text).replace("’", "'")
    text = "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))
    return re.sub(r"\d[\d.,]*\d", "10", text)


def varied(example: Example, asides: dict[str, list[str]]) -> str:
    language, text, label = example
    if label not in ("detail", "answer", "greeting", "thanks") and random.random() < 0.2:
        text = random.choice([" ", ", ", ". "]).join(
            random.sample([text, random.choice(asides[language])], 2)
        )
    text = plain(text)
    if random.random() < 0.3:
        text = re.sub(r"[.,!?']", "", text)
    if random.random() < 0.15 and len(text) > 12:
        at = random.randrange(1, len(text) - 2)
        text = text[:at] + random.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
    return text


class Encoder(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        self.model = AutoModel.from_pretrained(base, dtype=torch.float32).requires_grad_(False)

    def adapt(self) -> None:
        for name, module in list(self.model.encoder.named_modules()):
            if isinstance(module, nn.Linear):
                self.model.encoder.set_submodule(name, LowRank(module, RANK))

    def forward(self, texts: list[str]) -> Tensor:
        tokens = self.tokenizer(texts, padding=True, truncation=True, max_length=96, return_tensors="pt")
        mask = tokens["attention_mask"].to(self.model.device)
        rows = self.model(tokens["input_ids"].to(self.model.device), mask)[0]
        return functional.normalize((rows * mask.unsqueeze(-1)).sum(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("adapter", type=Path)
    parser.add_argument("--base", default="sentence-transformers/all-MiniLM-L6-v2")
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    device, known = "cuda" if torch.cuda.is_available() else "cpu", examples()
    labels = sorted({label for _, _, label in known})
    taught = [example for example in known if not held_out(example[1])]
    asides = {
        e[0]: [text for language, text, label in taught if (language, label) == (e[0], "aside")]
        for e in {e[0]: e for e in taught}.values()
    }
    before, encoder = Encoder(options.base).to(device).eval(), Encoder(options.base)
    encoder.adapt()
    centres = nn.Parameter(torch.randn(len(labels), encoder.model.config.hidden_size, device=device) / 20)
    learnt = {name: w for name, w in encoder.to(device).model.named_parameters() if w.requires_grad}
    optimiser, steps = torch.optim.AdamW([centres, *learnt.values()], RATE), len(taught) // BATCH
    pace = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 100, 1 - n / steps / EPOCHS))

    def scores(vectors: Tensor) -> Tensor:
        return SHARPNESS * vectors @ functional.normalize(centres).T

    for epoch in range(EPOCHS):
        random.shuffle(taught)
        encoder.train()
        for step in range(steps):
            batch = taught[step * BATCH :][:BATCH]
            texts = [varied(example, asides) for example in batch]
            vectors, truth = encoder(texts), torch.tensor([labels.index(e[2]) for e in batch], device=device)
            loss = functional.cross_entropy(scores(vectors), truth, label_smoothing=0.05)
            loss = loss + KEEP_MEANING * (1 - (vectors * before(texts)).sum(1)).mean()
            loss.backward()
            nn.utils.clip_grad_norm_(learnt.values(), 1)
            optimiser.step()
            optimiser.zero_grad()
            pace.step()
        encoder.eval()
        shares = {}
        for language in asides:
            tried = [e for e in known if e[0] == language and held_out(e[1])]
            with torch.no_grad():
                guessed = scores(encoder([plain(text) for _, text, _ in tried])).argmax(1)
            shares[language] = round(
                sum(labels[g] == e[2] for g, e in zip(guessed, tried, strict=True)) / len(tried), 3
            )
        print(f"epoch {epoch + 1}: right among those held out: {shares}", flush=True)
    save_file({name: weights.detach().cpu().half() for name, weights in learnt.items()}, options.adapter)


if __name__ == "__main__":
    main()
