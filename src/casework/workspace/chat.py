"""[chat] in casework.toml: where the widget may be shown, and how it looks."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, HttpUrl, ValidationError

from casework.contracts.files import Strict


def _origin(text: str) -> str:
    """In the form that a browser sends."""
    try:
        url = HttpUrl(text.strip())
    except ValidationError:
        url = None
    if url is None or "*" in text or url.path != "/" or url.query or url.fragment or url.username:
        raise ValueError(f'{text!r} is not an origin, such as "https://shop.example.com", with no path or *')
    return str(url).removesuffix("/")


def _colour(text: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.strip().lower())):
        raise ValueError('write a colour like "#1f5f4a"')
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


class Chat(Strict):
    origins: tuple[Annotated[str, AfterValidator(_origin)], ...] = ()
    secret_env: str = "CASEWORK_CHAT_SECRET"  # names the secret with which the business signs tokens
    colour: Annotated[str, AfterValidator(_colour)] = "#1f5f4a"
    side: Literal["right", "left"] = "right"
