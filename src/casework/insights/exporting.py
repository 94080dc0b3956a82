"""The scorecard as JSON and as CSV."""

import csv
from collections.abc import Mapping, Sequence
from typing import IO, Any

from casework.insights.measures import Figure
from casework.insights.scorecard import Scorecard

TOTAL = "(all)"
_DECIMALS = {"share": 4, "money": 2, "usd": 4, "minutes": 2, "seconds": 3}
_DETAILS = ("value", "low", "high", "part", "whole")


def spreadsheet_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _details(figure: Figure) -> dict[str, float | None]:
    numbers, decimals = (*figure.estimate, figure.part, figure.whole), _DECIMALS[figure.measure.unit]
    return {name: n and round(n, decimals) for name, n in zip(_DETAILS, numbers, strict=True)}


def _body(card: Scorecard) -> dict[str, Any]:
    figures = {key: _details(figure) for key, figure in card.figures().items()}
    values = {key: details["value"] for key, details in figures.items()}
    return {
        **values,
        "cases": len(card.cases),
        **card.endings,
        "pending_so_far": card.so_far,
        "figures": figures,
    }


def as_json(card: Scorecard, by: Sequence[str] = ()) -> dict[str, Any]:
    period = {"from": str(card.period.first), "to": str(card.period.last), "time_zone": str(card.period.zone)}
    groups = card.groups(*by) if by else {}
    grouped = [dict(zip(by, names, strict=True)) | _body(group) for names, group in groups.items()]
    return _body(card) | period | {"costs": card.costs.model_dump(), "groups": grouped}


def write_csv(
    card: Scorecard, by: Sequence[str], file: IO[str], *, only: Mapping[str, str] = {}, totals: bool = False
) -> None:
    """One row for each figure of each group, or of all cases where there is no grouping.

    `only` is what the card was narrowed to. With `totals`, the rows for all of its cases come first.
    """
    rows, narrowed = csv.writer(file), {name: value for name, value in only.items() if name not in by}
    rows.writerow(("from", "to", *narrowed, *by, "figure", "unit", *_DETAILS))
    groups = card.groups(*by) if by else {(): card}
    if totals:
        groups = {tuple(only.get(name, TOTAL) for name in by): card} | groups
    units = {"money": card.costs.currency, "usd": "USD"}
    for names, group in groups.items():
        lead = (card.period.first, card.period.last, *map(spreadsheet_text, (*narrowed.values(), *names)))
        for key, figure in group.figures().items():
            unit = units.get(figure.measure.unit, figure.measure.unit)
            rows.writerow((*lead, key, unit, *_details(figure).values()))
        for name, count in ({"cases": len(group.cases)} | group.endings).items():
            rows.writerow((*lead, name, "cases", count, "", "", "", ""))
