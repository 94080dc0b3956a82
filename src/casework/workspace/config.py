"""casework.toml."""

import re
import tomllib
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from casework.contracts.errors import BadFile, Problem
from casework.contracts.files import Location, Strict, explain
from casework.contracts.money import Money
from casework.contracts.steps import Reason
from casework.workspace.chat import Chat
from casework.workspace.hours import Hours
from casework.workspace.language_model import LanguageModel
from casework.workspace.mailbox import Email
from casework.workspace.regions import Region
from casework.workspace.review import Gates, Sampling

FILE = "casework.toml"
S = TypeVar("S", bound=Strict)

Amount = Annotated[Money, BeforeValidator(lambda text: Money.parse(str(text)))]
Days = Annotated[int, Field(strict=True, ge=1, le=36_500)]
Wait = Annotated[float, Field(gt=0, le=24 * 366)]  # hours
Price = Annotated[float, Field(ge=0, le=1e9)]


class Business(Strict):
    name: str
    default_region: Region


class Store(Strict):
    """Each value names the environment variable that holds it."""

    url_env: str = "STORE_API_URL"
    api_key_env: str = "STORE_API_KEY"


class Stripe(Strict):
    api_key_env: str = "STRIPE_API_KEY"
    webhook_secret_env: str = "STRIPE_WEBHOOK_SECRET"  # empty for no webhooks, and polling alone
    api_base_env: str = ""  # only for a stand-in for Stripe, such as the sandbox
    order_key: str = "order_id"  # the metadata key that holds a payment's order id
    plans: tuple[str, ...] = ()  # the prices that customers may move to, each by its id or lookup key
    # Beside Shopify: the metadata key that holds a Stripe customer's Shopify id, if any does.
    customer_key: Annotated[str, Field(pattern=r"^[\w .-]{0,40}$")] = ""


def shop_name(text: str) -> str:
    """The client secret is sent to this shop, so it can only be one of Shopify's."""
    found = re.fullmatch(r"(?:https?://)?([a-z0-9][a-z0-9-]*)(?:\.myshopify\.com/?)?", text.strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a shop; give the NAME in its NAME.myshopify.com")
    return found[1]


class Shopify(Strict):
    shop: Annotated[str, AfterValidator(shop_name)]
    client_id_env: str = "SHOPIFY_CLIENT_ID"
    client_secret_env: str = "SHOPIFY_CLIENT_SECRET"
    api_base_env: str = ""  # only for a stand-in for Shopify, such as the sandbox
    # An order this old may be in the warehouse's hands, whatever Shopify shows.
    packing_after_hours: Annotated[float, Field(ge=0, le=1_000_000)] = 2

    @property
    def domain(self) -> str:
        return f"{self.shop}.myshopify.com"


class Recharge(Strict):
    api_key_env: str = "RECHARGE_API_KEY"
    api_base_env: str = ""  # only for a stand-in for Recharge, such as the sandbox


class Api(Strict):
    url_env: str
    api_key_env: str


class Connections(Strict):
    store: Store | None = None  # with neither this nor Shopify, the customers are Stripe's
    shopify: Shopify | None = None
    stripe: Stripe | None = None  # only a Shopify shop can do without it
    recharge: Recharge | None = None  # a Shopify shop's subscriptions
    apis: dict[str, Api] = {}  # for the business's own tools

    @model_validator(mode="before")
    @classmethod
    def _one_shop_and_some_payments(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        if given.get("recharge") is not None and (
            given.get("shopify") is None or given.get("stripe") is not None
        ):
            raise ValueError(
                "Recharge holds a Shopify shop's subscriptions, so it needs shopify and no stripe"
            )
        if given.get("shopify") is None:
            return given | {"stripe": given.get("stripe") or Stripe()}
        if given.get("store") is not None:
            raise ValueError("the orders are in a store or in Shopify; remove one of the two")
        return given

    @property
    def systems(self) -> set[str]:
        return {name for name in ("store", "shopify", "stripe", "recharge") if getattr(self, name)}

    def __hash__(self) -> int:
        return hash((self.store, self.shopify, self.stripe, self.recharge, *self.apis.items()))


class Queue(Strict):
    """A case goes to the first queue whose lists all match it. An empty list matches anything."""

    name: str
    intents: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()
    languages: tuple[str, ...] = ()


class Handoff(Strict):
    response_hours: Wait = 4
    approval_hours: Wait = 24
    default_queue: str = "Support"
    finance_queue: str = "Finance"
    customer_tags: tuple[str, ...] = ()  # customers with any of these always get a person


class Caps(Strict):
    """The most that may be paid out, approved or not: one amount for each currency."""

    case: tuple[Amount, ...] = ()
    customer_day: tuple[Amount, ...] = ()
    tenant_day: tuple[Amount, ...] = ()
    # What a capability may do in any 24 hours with nobody's approval, for its first days of being live.
    starting_days: NonNegativeInt = 7
    starting_actions: PositiveInt = 20
    starting_payout: tuple[Amount, ...] = ()

    @property
    def payouts(self) -> dict[str, tuple[Money, ...]]:
        return {"case": self.case, "customer_day": self.customer_day, "tenant_day": self.tenant_day}


class Budgets(Strict):
    """The most that the agent may spend on one case, and on the language model in any 24 hours."""

    turns: PositiveInt = 30
    tool_calls: PositiveInt = 300
    model_calls: PositiveInt = 16
    tokens: PositiveInt = 60_000
    cost_usd: PositiveFloat = 0.25
    customer_day_model_calls: PositiveInt = 60
    anonymous_day_model_calls: PositiveInt = 500  # all visitors together
    tenant_day_model_calls: PositiveInt = 10_000


class Costs(Strict):
    """What the scorecard charges for a case. The defaults are only examples."""

    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] = "USD"
    agent_case: Price = 0.35  # all that the agent costs, the language model included
    staff_case: Price = 6.0  # added for a case that reaches a person


class Retention(Strict):
    """For how many days each is kept. Where no period is set, nothing is erased."""

    case_days: Days | None = None  # from its closing
    visitor_days: Days | None = None  # the same, for someone who never proved to be a customer
    file_days: Days | None = None  # attachments and original mails
    bin_days: Days | None = None


class Config(Strict):
    extensions: tuple[str, ...] = ()  # installed packages with tools and procedures
    business: Business
    connections: Connections = Connections()
    chat: Chat = Chat()
    hours: Hours = Hours()
    handoff: Handoff = Handoff()
    queues: tuple[Queue, ...] = ()
    caps: Caps = Caps()
    budgets: Budgets = Budgets()
    costs: Costs = Costs()
    retention: Retention = Retention()
    email: Email | None = None
    review: Sampling = Sampling()
    gates: Gates = Gates()
    language_model: LanguageModel | None = None
    sensitive_topics: dict[str, tuple[str, ...]] = {}


def parse(text: str) -> Config:
    return read_toml(text, FILE, Config)


def read_toml(text: str, file: str, shape: type[S]) -> S:
    try:
        return shape.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else len(text.splitlines())
        raise BadFile.at(file, line, f"not valid TOML: {cause}") from None
    except ValidationError as error:
        raise BadFile(Problem(file, line_of(text, e["loc"]), explain(e)) for e in error.errors()) from None


def line_of(text: str, location: Location) -> int:
    """tomllib keeps no positions, so follow the keys down the page."""
    position = 0
    for part in location:
        key = re.compile(rf"^[^#\n]*?\b({re.escape(str(part))})[\"']?\s*[\].=]", re.MULTILINE)
        if isinstance(part, str) and (found := key.search(text, text.rfind("\n", 0, position) + 1)):
            position = found.start(1)
    return text.count("\n", 0, position) + 1
