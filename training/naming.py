"""Teaches the multilingual encoder which product a customer's words mean, and which fact a question asks for.

python training/naming.py
"""

import argparse
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import adapting
import torch
from adapting import DEVICE
from lessons import plain
from marks import HERE, SOURCE, lines
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

RANK, BATCH, SHARPNESS = 64, 384, 20
LIKE = 0.5  # a phrase is to be nearer than this to its product's name, and further from any other
FACT = "fact"


class Product(NamedTuple):
    names: list[str]  # in English, as a shop might list it
    called: list[str]  # in any language
    shop: str = ""

    @property
    def held_out(self) -> bool:
        return bool(self.shop) and zlib.crc32(self.shop.encode()) % 25 == 0


def _written() -> Iterator[Product]:
    shop = ""
    for line in plain((HERE / "called.txt").read_text("utf-8")).splitlines():
        name, _, called = line.partition("|")
        shop = shop if called else name
        yield from [Product([name], re.split(r"[|/]", called), shop)] * bool(called)
    for name, *called in (re.split(r"[|/]+", plain(line)) for line in lines(HERE / "goods.txt")):
        yield Product([name], called)
    for english, _, called in (
        plain(line).partition("|") for line in lines(SOURCE / "understanding/slots/goods.txt")
    ):
        yield Product(english.split("/"), [*english.split("/"), *re.split(r"[|/]+", called)])


def _facts() -> list[Product]:
    """Each is a kind of fact: as descriptions state it, and as it is asked for."""
    rows = [line.split("/") for line in lines(HERE / "facts.txt")]
    return [
        Product(*([*map(plain, row)] for row in pair), FACT)
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]


class Namer:
    def __init__(self) -> None:
        base, revision = adapting.MULTILINGUAL
        self.tokenizer = AutoTokenizer.from_pretrained(base, revision=revision)
        self.model = AutoModel.from_pretrained(base, revision=revision, dtype=torch.float32)
        adapting.adapt(self.model, self.model.encoder, RANK)
        self.products = list(_written())
        self.facts = _facts()
        self.styles = [one.names[0].split()[0] for one in self.products if one.names[0].count(" ") > 1]

    def nearness(self, phrases: list[str], names: list[str]) -> Tensor:
        tokens = self.tokenizer([*phrases, *names], padding=True, return_tensors="pt").to(DEVICE)
        vectors = functional.normalize(self.model(**tokens)[0][:, 0].float())
        return vectors[: len(phrases)] @ vectors[len(phrases) :].T

    def _pair(self, product: Product) -> tuple[str, str]:
        name, phrase = random.choice(product.names), random.choice([*filter(None, product.called)])
        if product.shop == FACT:
            return random.choice(product.called[1:-1]), random.choice(
                product.names[1:]
            )  # the rest are held out
        if (chance := random.random()) < 0.08:
            phrase = " ".join(name.split()[-random.randint(1, 2) :])
        elif chance < 0.2 and not product.shop:  # the shop lists it in another language
            name, phrase = phrase, random.choice([name, *filter(None, product.called)])
        if random.random() < 0.3:
            name = f"{random.choice(self.styles)} {' '.join(name.split()[-2:])}"
        if random.random() < 0.1 and len(phrase) > 5:
            at = random.randrange(1, len(phrase) - 1)
            phrase = phrase[:at] + phrase[at + 1 :]
        return phrase, name

    def round(self) -> list[list[Product]]:
        """A shop's products stay together, since it is among those that a customer's words must pick."""
        groups = defaultdict(list)
        for place, product in enumerate(one for one in self.products if not one.held_out):
            groups[product.shop or place].append(product)
        shown = [one for some in random.sample([*groups.values()], len(groups)) for one in some]
        some = [shown[start : start + BATCH] for start in range(0, len(shown), BATCH)] + [self.facts] * 8
        return random.sample(some, len(some))

    def loss(self, batch: list[Product]) -> Tensor:
        scores = SHARPNESS * (self.nearness(*map(list, zip(*map(self._pair, batch), strict=True))) - LIKE)
        # Two shops may sell the same thing.
        ways = [{*(name.split()[-1] for name in one.names), *one.called} - {""} for one in batch]
        same = [
            [
                bool(ours & theirs) and not a.shop == b.shop != ""
                for b, theirs in zip(batch, ways, strict=True)
            ]
            for a, ours in zip(batch, ways, strict=True)
        ]
        own = torch.eye(len(batch), dtype=torch.bool, device=DEVICE)
        rivals = scores.masked_fill(torch.tensor(same, device=DEVICE) | own, -1e4).logsumexp(1)
        right = scores.diagonal()
        return sum(functional.softplus(gap).mean() for gap in (rivals - right, -right, rivals - 2))

    def accuracy(self) -> dict[str, float]:
        """Among all the products of shops that it has not seen, and among all kinds of fact."""
        shops, first, near = defaultdict(list), [], []
        for product in (one for one in self.products if one.held_out):
            shops[product.shop].append(product)
        for some in shops.values():
            places, phrases = zip(*((n, p) for n, one in enumerate(some) for p in one.called), strict=True)
            scores = self.nearness(list(phrases), [one.names[0] for one in some]).cpu()
            first += (scores.argmax(1) == torch.tensor(places)).tolist()
            near += (scores[range(len(places)), places] > LIKE).tolist()
        asked = [question for fact in self.facts for question in (fact.called[0], fact.called[-1])]
        stated = self.nearness(asked, [fact.names[0] for fact in self.facts]).argmax(1).tolist()
        facts = [found == place // 2 for place, found in enumerate(stated)]
        shares = {"first": first, "near": near, "facts": facts}
        return {name: round(sum(some) / len(some), 3) for name, some in shares.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=16)
    parser.add_argument("--to", type=Path, default=adapting.SHIPPED / "naming.safetensors")
    parser.add_argument("--start", type=Path, help="an adapter to carry on from")
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    namer = Namer()
    if options.start:
        namer.model.load_state_dict(load_file(options.start), strict=False)
    rounds = ([batch for _ in range(5) for batch in namer.round()] for _ in range(options.rounds))
    adapting.teach(namer.model, rounds, options.rounds, 1.5e-3, namer.loss, namer.accuracy)
    adapting.save(namer.model, options.to)


if __name__ == "__main__":
    main()
