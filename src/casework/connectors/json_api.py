"""A JSON API with a bearer key, such as the Store API or one of a business's own."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import httpx2

from casework.connectors import transport
from casework.contracts.ports import OutcomeUnknown, Refused, Unavailable

_NO_ANSWER = (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError)
_NO_PATH = (404, 405, 501)


class NoSuchPath(Unavailable):
    """The API does not have this endpoint."""


class JsonApi:
    def __init__(self, name: str, base_url: str, api_key: str) -> None:
        self._name, self._base_url = name, base_url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {api_key}"}

    def get(self, *path: str, **query: str) -> Any:
        if not all(path):
            return None
        try:
            response = transport.client().get(self._url(path), params=query, headers=self._headers)
        except _NO_ANSWER as error:
            raise Unavailable(f"{self._name} gave no answer ({type(error).__name__})") from None
        # A bare 404 may come from a wrong address or a proxy, and then says nothing about the record.
        if response.status_code == 404 and _error_code(response) == "not_found":
            return None
        if response.status_code != 200:
            kind = NoSuchPath if response.status_code in _NO_PATH else Unavailable
            raise kind(f"{self._name} answered {response.status_code}")
        if (body := _body(response)) is None:
            raise Unavailable(f"{self._name}'s answer is malformed: it is not JSON")
        return body

    def post(self, *path: str, body: Mapping[str, Any], key: str) -> Any:
        if not all(path):
            raise Refused("not_found")
        response = self._post(path, body, key)
        if not response.is_success:
            raise transport.failed_write(self._name, response.status_code, _error_code(response))
        return _body(response)

    def takes(self, *path: str, key: str) -> bool:
        """Whether it has this write. The path must name no record, since an empty body is posted to it."""
        response = self._post(path, {}, key)
        return response.status_code not in _NO_PATH or _error_code(response) == "not_found"

    def _post(self, path: tuple[str, ...], body: Mapping[str, Any], key: str) -> httpx2.Response:
        try:
            headers = self._headers | {"Idempotency-Key": key}
            return transport.client().post(self._url(path), json=body, headers=headers)
        except _NO_ANSWER as error:
            raise OutcomeUnknown(f"{self._name} gave no answer ({type(error).__name__})") from None

    def _url(self, path: tuple[str, ...]) -> str:
        # Left as they are, "." and ".." would climb the path.
        escaped = (part.replace(".", "%2E") if part in (".", "..") else quote(part, safe="") for part in path)
        return "/".join((self._base_url, *escaped))


def _body(response: httpx2.Response) -> Any:
    try:
        return response.json()
    except ValueError:
        return None


def _error_code(response: httpx2.Response) -> object:
    try:
        return _body(response)["error"]["code"]
    except (LookupError, TypeError):
        return None
