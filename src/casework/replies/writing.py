import re
import tomllib
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import babel
from babel import dates, lists, numbers
from jinja2 import Template
from pydantic_core import to_jsonable_python

from casework.contracts.money import Money
from casework.workspace import templates
from casework.workspace.folder import Workspace

DEFAULT_LANGUAGE = "en"
_LOCALES = {"en": "en_US", "pt": "pt_PT"}
_BUTTONS = ("choice_yes", "choice_no")
_YES_AND_NO: dict[str, list[str]] = tomllib.loads(
    Path(__file__).with_name("yes_and_no.toml").read_text("utf-8")
)


class Locale:
    """How one language writes money, dates and lists. Templates get these as filters."""

    def __init__(self, language: str, time_zone: ZoneInfo) -> None:
        self._locale, self._zone = _LOCALES.get(language, language), time_zone

    def money(self, value: Mapping[str, Any]) -> str:
        return numbers.format_currency(
            Money(**value).major, value["currency"], locale=self._locale, decimal_quantization=False
        )

    def date(self, value: str) -> str:
        moment = datetime.fromisoformat(value)  # a bare day is the same in every time zone
        return dates.format_date(
            moment.astimezone(self._zone) if moment.tzinfo else moment, "long", self._locale
        )

    def moment(self, value: str) -> str:
        local = datetime.fromisoformat(value).astimezone(self._zone)
        return f"{self.date(value)}, {dates.format_time(local, 'short', locale=self._locale)} {local:%Z}"

    def language(self, code: str) -> str:
        return str(babel.Locale.parse(self._locale).languages.get(code, code))

    def series(self, items: Iterable[str]) -> str:
        return lists.format_list(list(items), locale=self._locale)


def has(workspace: Workspace, name: str) -> bool:
    return name in workspace.templates[DEFAULT_LANGUAGE]


def write(workspace: Workspace, language: str, name: str, values: Mapping[str, object]) -> str:
    """Templates see plain data alone, and what a value holds is never itself run as a template."""
    if name not in workspace.templates.get(language, {}):
        if name in _BUTTONS and language in _YES_AND_NO:
            return _YES_AND_NO[language][_BUTTONS.index(name)]
        language = DEFAULT_LANGUAGE
    template = _compiled(workspace.templates[language][name], language, workspace.config.hours.time_zone)
    text = template.render(to_jsonable_python(values), business=workspace.config.business.name)
    return re.sub(r" *\n *", "\n", re.sub(r"(?<=\S) {2,}", " ", text)).strip()


@lru_cache(maxsize=2048)
def _compiled(source: str, language: str, time_zone: ZoneInfo) -> Template:
    environment, locale = templates.environment(), Locale(language, time_zone)
    environment.filters.update({name: getattr(locale, name) for name in templates.LOCAL_FILTERS})
    return environment.from_string(source)
