"""articles/**/*.md: help for customers or staff. An article never grants a permission."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from casework.contracts.files import Strict
from casework.workspace import documents
from casework.workspace.config import Region
from casework.workspace.policies import EVERYWHERE


class Front(Strict):
    title: str
    audience: Literal["customer", "internal"] = "customer"
    status: Literal["current", "superseded", "draft"] = "current"
    region: Region = EVERYWHERE
    effective_from: date | None = None
    effective_until: date | None = None
    url: str = ""


@dataclass(frozen=True)
class Article:
    file: str
    front: Front
    body: str


def parse(text: str, file: str) -> Article:
    document = documents.split(text, file)
    return Article(file, document.front.read(Front), document.body)
