"""Calling Stripe's SDK: its transport, its errors and its lists."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import httpx2
import stripe

from casework.connectors import transport
from casework.connectors.stripe_records import id_of
from casework.contracts.ports import (
    OutcomeUnknown,
    Unavailable,
)

T = TypeVar("T", bound=stripe.StripeObject)

# What using an answer of the wrong shape raises, in the SDK or in our reading of it.
MALFORMED = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError)

# The SDK has this switch only for the whole process.
stripe.enable_telemetry = False


class SharedPool(stripe.HTTPClient):
    """Sends the SDK's requests over the connectors' own pool, with its timeout."""

    name = "httpx2"

    def __init__(self) -> None:
        super().__init__()
        self._client = transport.client()

    def request(
        self, method: str, url: str, headers: Mapping[str, str] | None, post_data: Any = None, **_: Any
    ) -> tuple[str, int, Mapping[str, str]]:
        try:
            response = self._client.request(method, url, headers=headers, content=post_data)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise ConnectionError(type(error).__name__) from None
        return response.text, response.status_code, response.headers


# The SDK's errors quote keys and whole replies, so none of them is kept as a cause.
@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except ConnectionError as error:
        raise Unavailable(f"Stripe gave no answer ({error})") from None
    except stripe.StripeError as error:
        raise Unavailable(f"Stripe's answer was not usable (status {error.http_status})") from None
    except MALFORMED as error:
        raise Unavailable(f"Stripe's answer is malformed ({type(error).__name__})") from None


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except ConnectionError as error:
        raise OutcomeUnknown(f"Stripe gave no answer ({error})") from None
    except (stripe.IdempotencyError, stripe.RateLimitError) as error:
        raise OutcomeUnknown(f"Stripe answered {error.http_status} ({type(error).__name__})") from None
    except stripe.StripeError as error:
        raise transport.failed_write("Stripe", error.http_status or 0, error.code) from None
    except MALFORMED as error:
        raise OutcomeUnknown(f"Stripe's answer is malformed ({type(error).__name__})") from None


def everything(first_page: stripe.ListObject[T]) -> list[T]:
    if not isinstance(first_page.data, list) or (first_page.has_more and not first_page.data):
        raise ValueError("not a whole list")
    return list(first_page.auto_paging_iter())


def whole(embedded: stripe.ListObject[T] | None, fetch: Callable[[], stripe.ListObject[T]]) -> list[T]:
    """A list that came inside another object, fetched anew if it was left out or cut short."""
    return everything(fetch() if embedded is None or embedded.has_more else embedded)


def owned(customer_ids: Sequence[str], fetch: Callable[[str], stripe.ListObject[T]]) -> list[T]:
    found: list[T] = []
    # An empty id would filter nothing, and so list every customer's records.
    for customer_id in filter(None, dict.fromkeys(customer_ids)):
        try:
            found += [one for one in everything(fetch(customer_id)) if id_of(one["customer"]) == customer_id]
        except stripe.InvalidRequestError as error:
            if (error.code, error.param) != ("resource_missing", "customer"):
                raise
    return found


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def expect(kind: type[stripe.StripeObject], answer: object) -> None:
    if not isinstance(answer, kind):
        raise TypeError("not the object that was written")
