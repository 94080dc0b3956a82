"""[review] and [gates] in casework.toml: which cases people look at, and what earns a wider stage."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveFloat

from casework.contracts.catalogue import Catalogue
from casework.contracts.files import Strict, suggest

Percent = Annotated[float, Field(ge=0, le=100)]
Days = Annotated[int, Field(ge=1, le=3650)]

_EASIER_IF_HIGHER = ("p95_seconds", "model_usd", "evidence_days")


class Sampling(Strict):
    first_actions: NonNegativeInt = 500  # every automatic action is sampled until this many are reviewed
    percent: Percent = 5  # of the other cases
    days: Days = 30  # how long a case waits in the queue


class Gate(Strict):
    reviews: Annotated[int, Field(ge=1)] = 500
    reviews_at_stage: NonNegativeInt = 0  # how many of them must be from the present stage
    days: Annotated[int, Field(ge=0, le=3650)] = 7
    correct_percent: Percent = 99
    p95_seconds: PositiveFloat = 10
    model_usd: PositiveFloat = 0.10  # for a case, on average
    compared_cases: NonNegativeInt = 30  # handled without the agent; 0 leaves the comparison out


class Gates(Gate):
    evidence_days: Days = 180
    capability: dict[str, Gate] = {}

    def of(self, capability: str) -> Gate:
        own = self.capability.get(capability, Gate())
        return self.model_copy(update=own.model_dump(exclude_unset=True))

    def lowered_from(self, old: "Gates") -> list[str]:
        """Each setting by which a wider stage is now earned more easily."""
        found = _eased("gates", old, self, Gates.model_fields.keys() - {"capability"})
        for name in sorted({*old.capability, *self.capability}):
            own = {
                key for gates in (old, self) for key in gates.capability.get(name, Gate()).model_fields_set
            }
            found += _eased(f"gates.capability.{name}", old.of(name), self.of(name), own)
        return found

    def strangers(self, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
        known = [*catalogue.procedures, *catalogue.tools, "rules.widened"]
        for name in self.capability:
            if name not in known:
                yield name, f"there is no intent or action {name!r}{suggest(name, known)}"


def _eased(table: str, old: Gate, new: Gate, keys: Iterable[str]) -> list[str]:
    changes = [(key, getattr(old, key), getattr(new, key)) for key in sorted(keys)]
    return [
        f"{table}.{key} from {was:g} to {now:g}"
        for key, was, now in changes
        if (now > was if key in _EASIER_IF_HIGHER else now < was)
    ]
