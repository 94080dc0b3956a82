"""Shopify's products and discount codes. Their prices are in the shop's own currency."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from casework.connectors.shopify import queries
from casework.connectors.shopify.admin import Admin, Json, reading
from casework.contracts import clock
from casework.contracts.goods import Discount, Product
from casework.contracts.money import Money
from casework.contracts.records import Variant

SCOPES = (
    ("answer on products, refund price drops and look out for final sales", ("read_products",)),
    ("apply forgotten codes", ("read_discounts",)),
)
NO_OPTION = "Default Title"  # of the one variant of a product that has no options


def products(admin: Admin, words: Sequence[str]) -> list[Product] | None:
    if not admin.may("read_products"):
        return None
    titled = " OR ".join(f"title:{word}*" for word in re.findall(r"[^\W_]+", " ".join(words).lower()))
    with reading():
        found = admin.ask(queries.PRODUCTS, search=f"status:active AND ({titled})")["products"]["nodes"]
        # The token also sees drafts, and what was never put in the online store.
        on_sale = (node for node in found if node["status"] == "ACTIVE" and node["publishedAt"])
        return [_product(node, offers) for node in on_sale if (offers := _offers(node))]


def _product(node: Json, offers: list[Variant]) -> Product:
    return Product(
        name=node["title"],
        price=min(offer.price for offer in offers if offer.price is not None),
        description=node["description"],
        stock=stock(node),
        restock=next((offer.restock for offer in offers if offer.option == NO_OPTION), None),
        variants=variants(node),
    )


def variants(product: Json) -> tuple[Variant, ...]:
    return tuple(offer for offer in _offers(product) if offer.option != NO_OPTION)


def stock(product: Json) -> int | None:
    """Of one that has no options."""
    return next((offer.stock for offer in _offers(product) if offer.option == NO_OPTION), None)


def _offers(product: Json) -> list[Variant]:
    """None at all where there are more than can be read."""
    currency, page = product["priceRangeV2"]["minVariantPrice"]["currencyCode"], product["variants"]
    return [
        Variant(
            option=v["title"],
            stock=_stock(v),
            restock=_restock(v),
            price=Money.from_major(Decimal(v["price"]), currency),
        )
        for v in page["nodes"]
        if not page["pageInfo"]["more"]
    ]


def _stock(variant: Json) -> int | None:
    """One that is for sale with none on the shelf is not counted, or may be oversold."""
    count = variant["inventoryQuantity"] or 0
    if not variant["availableForSale"]:
        return 0
    return count if count > 0 and variant["inventoryPolicy"] == "DENY" else None


def _restock(variant: Json) -> date | None:
    """Shopify has no such field, so a shop may keep one. A day that is past, or is none, promises nothing."""
    try:
        day = date.fromisoformat((variant["restock"] or {}).get("value", ""))
    except ValueError:
        return None
    return day if day >= clock.now().date() else None


def tags(product: Json) -> tuple[str, ...]:
    """Shops type them by hand, so "Final Sale" and "final-sale" are both final_sale."""
    return tuple(re.sub(r"[\s-]+", "_", tag.strip().lower()) for tag in product["tags"])


def discounts(admin: Admin, code: str) -> list[Discount] | None:
    if not admin.may("read_discounts"):
        return None
    with reading():
        found = admin.ask(queries.DISCOUNT, code=code)["codeDiscountNodeByCode"]
        return [_discount(code, found["codeDiscount"])] if found else []


def _discount(code: str, node: Json) -> Discount:
    if node["__typename"] != "DiscountCodeBasic":
        return Discount(code=code, restricted=True)
    gets, least = node["customerGets"], node["minimumRequirement"] or {}
    value, minimum = gets["value"], _money(least.get("greaterThanOrEqualToSubtotal"))
    for_all = (node["context"]["__typename"], gets["items"]["__typename"], gets["appliesOnOneTimePurchase"])
    return Discount(
        code=code,
        percent=round(value.get("percentage", 0) * 100, 6),
        amount=_money(value.get("amount")),
        minimum=minimum,
        starts_at=node["startsAt"],
        ends_at=node["endsAt"],
        restricted=for_all != ("DiscountBuyerSelectionAll", "AllDiscountItems", True)
        or bool(node["usageLimit"] or node["appliesOncePerCustomer"] or value.get("appliesOnEachItem"))
        or bool(least and minimum is None),
    )


def _money(found: Json | None) -> Money | None:
    return Money.from_major(Decimal(found["amount"]), found["currencyCode"]) if found else None
