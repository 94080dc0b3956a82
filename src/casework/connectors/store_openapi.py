"""The Store API's OpenAPI document, drawn from the records that the connector reads."""

import re
from typing import Any

from pydantic import BaseModel, create_model
from pydantic.json_schema import models_json_schema

from casework.contracts.goods import Discount, Product
from casework.contracts.money import Money
from casework.contracts.records import Customer, Incident, ItemChange, Items, Order, Receipt

_Error = create_model("Error", error=(create_model("Cause", code=(str, ...), message=(str, "")), ...))
_CUSTOMER = "/customers/{customer}"
_ORDER = _CUSTOMER + "/orders/{order}"

# For each path: what it is for, and the shape of a read's answer or of a write's body.
READS: dict[str, tuple[str, type[BaseModel]]] = {
    "/customers": (
        "Those with this address, or else the guest who ordered under it",
        create_model("Customers", customers=(list[Customer], ...)),
    ),
    _CUSTOMER: ("A customer", Customer),
    _CUSTOMER + "/orders": ("Their 50 newest orders", create_model("Orders", orders=(list[Order], ...))),
    _ORDER: ("One of their orders", Order),
    _CUSTOMER + "/receipts/{key}": ("The receipt of the write that took effect under this key", Receipt),
    "/incidents": ("The open incidents", create_model("Incidents", incidents=(list[Incident], ...))),
    "/products": (
        "Optional. Up to 50 products on sale with any of these words in their names, the best match first",
        create_model("Products", products=(list[Product], ...)),
    ),
    "/discounts": (
        "Optional. The discount with this code in any letter case, even if it has ended, or an empty list",
        create_model("Discounts", discounts=(list[Discount], ...)),
    ),
}
WRITES: dict[str, tuple[str, type[BaseModel]]] = {
    _CUSTOMER + "/profile": (
        "Change the display name, if it is still the expected one",
        create_model("NewProfile", name=(str, ...), expected_name=(str, ...)),
    ),
    _CUSTOMER + "/unsubscribe": (
        "Optional. Stop marketing mail, for a customer whose record has `marketing`",
        create_model("Unsubscription"),
    ),
    _ORDER + "/cancel": ("Cancel an order, without refunding it", create_model("Cancellation")),
    _ORDER + "/address": ("Change its address", create_model("NewAddress", address=(str, ...))),
    _ORDER + "/items": ("Change its items", create_model("NewItems", changes=(list[ItemChange], ...))),
    _ORDER + "/returns": ("Open a return", create_model("NewReturn", items=(list[Items], ...))),
    _ORDER + "/returns/{return}/cancel": (
        "Optional. Call off a return that is `cancellable`, which then is no longer listed",
        create_model("NoReturn"),
    ),
    _ORDER + "/exchanges": (
        "Open an exchange. `due` is what the customer has agreed to pay for a dearer variant",
        create_model("NewExchange", items=(list[Items], ...), wanted=(str, ...), due=(Money | None, None)),
    ),
    _ORDER + "/replacements": (
        "Optional: send items again, free of charge. Used where the order has the field `replacements`",
        create_model("NewReplacement", items=(list[Items], ...)),
    ),
    _ORDER + "/credits": (
        "Optional: give store credit because of it. Used where the order has the field `credits`",
        create_model("NewCredit", amount=(Money, ...), items=(list[Items], ...)),
    ),
}
_FAULTS = {"401": "The key is wrong", "404": "`not_found`: it does not exist, or is another customer's"}
_WRITE_FAULTS = {
    "400": "`idempotency_error`: this key came with another request before",
    "409": "The first request under this key is still running",
    "422": "It is refused, and nothing was changed",
}


def document() -> dict[str, Any]:
    shapes: list[type[BaseModel]] = [_Error, *(shape for _, shape in (*READS.values(), *WRITES.values()))]
    _, schemas = models_json_schema(
        [(shape, "validation") for shape in shapes], ref_template="#/components/schemas/{model}"
    )
    paths = {path: {"get": _operation(path, summary, shape)} for path, (summary, shape) in READS.items()}
    for path, name in {"/customers": "email", "/products": "search", "/discounts": "code"}.items():
        paths[path]["get"]["parameters"].append(_parameter(name, "query"))
    for path, (summary, shape) in WRITES.items():
        write = _operation(path, summary, Receipt, _WRITE_FAULTS)
        write["parameters"].append(_parameter("Idempotency-Key", "header"))
        paths[path] = {"post": write | {"requestBody": {"required": True, "content": _json(shape)}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Casework Store API", "version": "1"},
        "security": [{"key": []}],
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(
    path: str, summary: str, answer: type[BaseModel], faults: dict[str, str] | None = None
) -> dict[str, Any]:
    failures = {
        code: {"description": why, "content": _json(_Error)}
        for code, why in (_FAULTS | (faults or {})).items()
    }
    return {
        "summary": summary,
        "parameters": [_parameter(name, "path") for name in re.findall(r"\{(\w+)\}", path)],
        "responses": {"200": {"description": "Done", "content": _json(answer)}} | failures,
    }


def _parameter(name: str, place: str) -> dict[str, Any]:
    return {"name": name, "in": place, "required": True, "schema": {"type": "string"}}


def _json(shape: type[BaseModel]) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{shape.__name__}"}}}
