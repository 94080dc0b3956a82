"""Shopify's Admin GraphQL API, with its habits: errors under HTTP 200, a cost bucket, and jobs."""

import json
import re
from functools import partial
from typing import Any

from graphql import GraphQLError

from casework.contracts import clock
from casework.sandbox import goods
from casework.sandbox.books import Books, Rejected, Reply, new_id
from casework.sandbox.exchange import Exchange
from casework.sandbox.graphql import Operation
from casework.sandbox.shop import Shop
from casework.sandbox.shopify_app import TOKEN_LIFE
from casework.sandbox.shopify_objects import RETURN_REASONS, Objects, connection, gid
from casework.sandbox.shopify_writes import MUTATIONS
from casework.sandbox.wire import Asked, Endpoint, Json

MOST_COST = 1000
# A query counts as the first of these calls that one of its fields points to.
_READS = {
    "products": "read_products",
    "node": "read_orders",
    "refunds": "read_payments",
    "lineItems": "read_orders",
    "draftOrder": "read_receipt",
    "job": "read_receipt",
    "metafield": "read_receipt",
    "orders": "read_orders",
    "order": "read_orders",
    "codeDiscountNodeByCode": "read_discounts",
}
_GUARDED = {
    "product": "read_products",
    "products": "read_products",
    "codeDiscountNodeByCode": "read_discounts",
}


def grant(shop: Shop | None, form: dict[str, str]) -> Reply:
    """A shop's API key is its app's client id, and its webhook secret is the client secret."""
    if shop is None or (form.get("grant_type"), form.get("client_secret")) != (
        "client_credentials",
        shop.webhook_secret,
    ):
        return Reply(status=400, body={"error": "invalid_client"})
    with shop.lock:
        token = f"{shop.api_key}.{new_id('shpat')}"
        shop.app.tokens[token] = clock.now() + TOKEN_LIFE
        scope = ",".join(sorted(shop.app.scopes))
    return Reply(status=200, body={"access_token": token, "scope": scope, "expires_in": TOKEN_LIFE.seconds})


async def serve(shop: Shop | None, token: str, body: bytes) -> Reply | None:
    if shop is None or shop.app.tokens.get(token, clock.now()) <= clock.now():
        return Reply(status=401, body={"errors": "Invalid API key or access token"})
    try:
        sent = json.loads(body)
        request = _Request(shop, Operation(sent["query"], sent.get("variables") or {}), body)
    except (GraphQLError, LookupError, TypeError, ValueError):
        return _error("BAD_REQUEST", "The sandbox cannot read this query.")
    return await request.reply()


def _error(code: str, message: str, **more: Any) -> Reply:
    return Reply(status=200, body={"errors": [{"message": message, "extensions": {"code": code}}], **more})


class _Request:
    def __init__(self, shop: Shop, operation: Operation, body: bytes) -> None:
        self.shop, self.operation, self.body = shop, operation, body
        self.objects, self.cost = Objects(shop.books, shop.app), operation.cost
        self.name, self.key = operation.field.name.value, operation.directive("idempotent").get("key") or ""
        read = next((call for name, call in _READS.items() if name in operation.names), "read_customer")
        self.write: Any
        self.call, self.scope, self.write = (
            MUTATIONS[self.name] if operation.is_mutation else (read, "", None)
        )
        if "storeCreditRefund" in json.dumps(operation.variables):
            self.call = "issue_credit"

    async def reply(self) -> Reply | None:
        app = self.shop.app
        with self.shop.lock:
            app.run_jobs()
            if self.cost > MOST_COST:
                return _error("MAX_COST_EXCEEDED", f"Query cost is {self.cost}, which exceeds the limit.")
            if self.cost > app.available():
                return _error("THROTTLED", "Throttled", extensions=self._costs(app.available()))
            needed = {self.scope, *(_GUARDED.get(name, "") for name in self.operation.names)} - {""}
            if needed - app.scopes:
                return _error("ACCESS_DENIED", f"Access denied for {self.name} field.")
            if self.name == "refundCreate" and not self.key:
                return _error("BAD_REQUEST", "The @idempotent directive is required for this mutation.")
            asked = Asked(path={"customer": self._target()}, params={}, body=self.body, key=self.key)
        endpoint = Endpoint(
            "POST", "/admin", self.call, self._answer, shows_refunds=self.call == "read_payments"
        )
        reply = await Exchange(self.shop, endpoint, asked).reply()
        with self.shop.lock:
            app.used += min(self.cost, 10 if self.write else self.operation.objects)
            return reply and self._in_its_manner(reply)

    def _target(self) -> str:
        """The record that the request is about, for the shop's log."""
        named = dict(re.findall(r"gid://shopify/(\w+)/([\w-]+)", json.dumps(self.operation.variables)))
        order = self.objects.find_order(named.get("Order", ""))
        return str(named.get("OrderTransaction") or (order.id if order else named.get("Customer", "")))

    def _costs(self, available: float) -> Json:
        app = self.shop.app
        status = {
            "maximumAvailable": app.bucket,
            "currentlyAvailable": int(available),
            "restoreRate": app.restore_rate,
        }
        return {"cost": {"requestedQueryCost": self.cost, "throttleStatus": status}}

    def _in_its_manner(self, reply: Reply) -> Reply:
        if reply.status == 200:
            return Reply(status=200, body=reply.body | {"extensions": self._costs(self.shop.app.available())})
        fault = reply.body["error"]
        if reply.status == 429:
            return _error("THROTTLED", "Throttled", extensions=self._costs(self.cost - 1))
        if reply.status == 503:
            return Reply(status=503, body={"errors": fault["message"]})
        if reply.status == 500 or not self.write or (reply.status == 409 and not self.key):
            return _error("INTERNAL_SERVER_ERROR", fault["message"])
        about_key = fault["code"].startswith("idempotency")
        errors = [{"message": "Idempotency: " * about_key + fault["message"], "code": "INVALID"}]
        return Reply(status=200, body={"data": self._mutated(lambda **_: {}, errors)})

    def _mutated(self, write: Any, errors: list[Json]) -> Json:
        blank: Json = dict.fromkeys(("refund", "job", "draftOrder", "calculatedOrder"))
        blank |= {"userErrors": errors, "orderCancelUserErrors": errors}
        return self.operation.answer({self.name: lambda **arguments: blank | write(**arguments)})

    def _answer(self, books: Books, asked: Asked) -> Json:
        try:
            if self.write:
                return {"data": self._mutated(partial(self.write, self.objects, self.key), [])}
            return {"data": self.operation.answer(self._root())}
        except (KeyError, TypeError) as error:
            raise Rejected(500, "unknown_field", f"The sandbox does not know {error}.") from None

    def _root(self) -> Json:
        shop, app = self.objects, self.shop.app

        def with_email(identifier: Json) -> Json | None:
            email = identifier["emailAddress"].casefold()
            found = (
                c
                for c in shop.books.customers.values()
                if c.email.casefold() == email and shop.find_customer(c.id)
            )
            return next(map(shop.customer, found), None)

        def job(id: str) -> Json:
            app.jobs[id].due = app.jobs[id].due if app.slow_jobs else clock.now()
            return {"id": id, "done": app.jobs[id].done}

        accounts = "CLASSIC" if app.legacy_accounts else "NEW_CUSTOMER_ACCOUNTS"
        return {
            "customer": lambda id: (found := shop.find_customer(id)) and shop.customer(found),
            "customerByIdentifier": with_email,
            "order": lambda id: (found := shop.find_order(id)) and shop.order(found),
            "orders": shop.orders(),
            "node": lambda id: (found := shop.find_payment(id)) and shop.transaction(found),
            "reverseFulfillmentOrder": lambda id: (
                (found := shop.find_order(id)) and {"order": shop.order(found)}
            ),
            "job": job,
            "draftOrder": lambda id: app.drafts.get(id),
            "products": partial(goods.shopify_products, shop.books),
            "codeDiscountNodeByCode": partial(goods.shopify_discount, shop.books),
            "returnReasonDefinitions": lambda handles, **paging: connection(
                [handle for handle in RETURN_REASONS if handle in handles],
                lambda handle: {"id": gid("ReturnReasonDefinition", handle)},
            )(**paging),
            "shop": {"customerAccountsV2": {"customerAccountsVersion": accounts}},
            "webhookSubscriptions": connection(app.webhooks, dict),
        }
