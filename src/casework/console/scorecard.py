"""The scorecard, and the page behind each of its figures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from io import StringIO
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from casework.console import access, charts, wording
from casework.console.access import Request
from casework.contracts.errors import CaseworkError
from casework.insights import exporting, measures, periods, showing
from casework.insights.facts import Facts
from casework.insights.measures import Figure, Measure
from casework.insights.scorecard import GROUPINGS, SPANS, Scorecard, ending, scorecard
from casework.workspace.config import Costs

COMPARED = {
    "verified_resolution": "Verified",
    "containment": "Contained",
    "repeat_contacts": "Repeats",
    "csat": "CSAT",
    "latency_total_p95": "Reply, p95",
    "cost_per_resolved": "Cost per resolved",
}


class Filters(forms.Form):
    first = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    last = forms.DateField(label="To", required=False, widget=forms.DateInput({"type": "date"}))
    by = forms.ChoiceField(label="Compare by", choices=[(by, by.capitalize()) for by in GROUPINGS])

    def clean(self) -> dict[str, Any]:
        asked = self.cleaned_data
        try:
            self.period = periods.chosen(
                asked.get("first"), asked.get("last"), timezone.get_current_timezone()
            )
        except CaseworkError as error:
            raise forms.ValidationError(str(error)) from None
        return asked


@dataclass(frozen=True)
class Shown:
    figure: Figure
    value: str
    interval: str
    sample: str
    few: bool
    url: str


@dataclass(frozen=True)
class Scope:
    """The cases in view, and the query that selects them again."""

    card: Scorecard
    by: str
    only: Mapping[str, str] = field(default_factory=dict)

    def url(self, route: str = "scorecard_cases", **more: str) -> str:
        query = {"first": self.card.period.first, "last": self.card.period.last, "by": self.by, **self.only}
        wanted = {name: value for name, value in (query | more).items() if value}
        return f"{reverse(f'console:{route}')}?{urlencode(wanted)}"

    def shown(self, *keys: str) -> list[Shown]:
        return list(map(self._shown, self.card.figures(*keys).values()))

    def _shown(self, figure: Figure) -> Shown:
        key, currency = figure.measure.key, self.card.costs.currency
        told = showing.value(figure, currency), showing.interval(figure, currency), showing.sample(figure)
        return Shown(figure, *told, 0 < figure.whole < showing.FEW, self.url(figure=key))

    def context(self) -> dict[str, Any]:
        chips = [
            (by, name, _label(by, name), self.url("scorecard", **{by: ""})) for by, name in self.only.items()
        ]
        return {"card": self.card, "chips": chips, "here": self.url("scorecard"), "cases_url": self.url()}


def _label(by: str, name: str) -> str:
    if by in SPANS:
        try:
            return charts.span_label(by, name)
        except ValueError:
            return name
    return name if by in ("release", "language") else wording.words(name)


def _scoped(view: Callable[[Request, Scope], HttpResponse]) -> access.View:
    @access.page(access.STAFF)
    @wraps(view)
    def scoped(request: Request) -> HttpResponse:
        filters = Filters({"by": "intent"} | request.GET.dict())
        if not filters.is_valid():
            return render(request, "console/scorecard.html", {"filters": filters}, status=400)
        costs = request.workspace.config.costs if request.workspace else Costs()
        only = {by: request.GET[by] for by in GROUPINGS if request.GET.get(by)}
        card = scorecard(request.actor.tenant_id, filters.period, costs).only(only)
        return view(request, Scope(card, filters.cleaned_data["by"], only))

    return scoped


@_scoped
def overview(request: Request, scope: Scope) -> HttpResponse:
    card = scope.card
    if "csv" in request.GET:
        exporting.write_csv(card, [scope.by], file := StringIO(), only=scope.only, totals=True)
        name = f'attachment; filename="scorecard-{card.period.first}-to-{card.period.last}.csv"'
        content = file.getvalue().encode("utf-8-sig")
        return HttpResponse(content, "text/csv; charset=utf-8", headers={"Content-Disposition": name})
    sections = {
        title: scope.shown(*(measure.key for measure in section))
        for title, section in measures.sections(card.costs).items()
    }
    latency = sections.pop("Latency")
    slowest = max(shown.figure.estimate.value or 0 for shown in latency) or 1
    context = {
        "filters": Filters(initial={"first": card.period.first, "last": card.period.last, "by": scope.by}),
        "headline": sections.pop("Resolution"),
        "sections": sections,
        "latency": [
            (label, pair, [100 * (shown.figure.estimate.value or 0) / slowest for shown in pair])
            for (label, _), *pair in zip(measures.STAGES.values(), latency[::2], latency[1::2], strict=True)
        ],
        "example_costs": not card.costs.model_fields_set,
        "bar": list(charts.stack(card.endings, len(card.cases))),
        "endings": [(name, *showing.ENDINGS[name], count) for name, count in card.endings.items()],
        "so_far": {showing.outcome(name).lower(): count for name, count in card.so_far.items() if count},
        "columns": charts.columns(card),
        "trend": charts.trend(card),
        "by": scope.by,
        "compared": COMPARED.values(),
        "groups": _groups(scope),
    }
    return render(request, "console/scorecard.html", context | scope.context())


def _groups(scope: Scope) -> list[dict[str, Any]]:
    groups = list(scope.card.groups(scope.by).items())
    if scope.by not in SPANS:
        groups.sort(key=lambda group: -len(group[1].cases))
    rows = []
    for (name,), card in groups:
        own = Scope(card, scope.by, {**scope.only, scope.by: name})
        rows.append(
            own.context()
            | {
                "label": _label(scope.by, name),
                "bar": list(charts.stack(card.endings, len(card.cases))),
                "figures": own.shown(*COMPARED),
            }
        )
    return rows


@_scoped
def cases(request: Request, scope: Scope) -> HttpResponse:
    card, key = scope.card, request.GET.get("figure", "")
    listed, measure = card.cases[::-1], card.measures.get(key)
    if measure:
        title, definition = measure.label, measure.definition
        listed = sorted(measure.cases(listed), key=measure.part, reverse=True)
    elif key in showing.ENDINGS:
        title, definition = showing.ENDINGS[key]
        listed = [case for case in listed if ending(case) == key]
    elif not key:
        title, definition = "Cases", showing.COUNTED
    else:
        raise Http404
    page = Paginator(listed, 100).get_page(request.GET.get("page"))
    context = {
        "title": title,
        "definition": definition,
        "shown": scope.shown(key)[0] if measure else None,
        "page": page,
        "rows": [(c, showing.outcome(c.outcome), _added(measure, c, card.costs)) for c in page],
        "endings": showing.ENDINGS.values(),
    }
    return render(request, "console/scorecard_cases.html", context | scope.context())


def _added(measure: Measure | None, case: Facts, costs: Costs) -> str:
    if measure is None:
        return ""
    if measure.unit == "share":
        return "Counts" if measure.part(case) else "–"
    return showing.number(measure.part(case), measure.unit, costs.currency)
