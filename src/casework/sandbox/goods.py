"""The catalogue and the discount codes, in the Store API's shape and in Shopify's."""

import re
from collections.abc import Iterable

from casework.contracts.goods import Discount, Product
from casework.contracts.money import Money
from casework.contracts.reading import fold
from casework.sandbox import world
from casework.sandbox.books import Books
from casework.sandbox.orders import variants_of
from casework.sandbox.wire import Asked, Json

LONG_AGO = "2000-01-01T00:00:00Z"


def _named(books: Books, words: Iterable[str]) -> list[world.Product]:
    wanted = set(map(fold, words))
    hits = {name: sum(word in fold(name) for word in wanted) for name in books.products}
    return [books.products[name] for name in sorted(filter(hits.get, hits), key=lambda name: -hits[name])][
        :50
    ]


def _product(product: world.Product) -> Product:
    return Product(
        name=product.name,
        price=Money(product.price, product.currency),
        description=product.description,
        stock=product.stock,
        restock=product.restock.date() if product.restock else None,
        variants=variants_of(product),
    )


def _discounts(books: Books, code: str) -> list[Discount]:
    return [
        Discount(
            code=one.code,
            percent=one.percent or 0,
            amount=Money(one.amount, one.currency) if one.amount else None,
            minimum=Money(one.minimum, one.currency) if one.minimum else None,
            ends_at=one.ends,
        )
        for one in books.discounts.values()
        if one.code.casefold() == code.casefold()
    ]


def find_products(books: Books, asked: Asked) -> Json:
    found = _named(books, asked.params.get("search", "").split())
    return {"products": [_product(product).model_dump(mode="json") for product in found]}


def find_discounts(books: Books, asked: Asked) -> Json:
    return {"discounts": [d.model_dump(mode="json") for d in _discounts(books, asked.params.get("code", ""))]}


def _sum(money: Money) -> Json:
    return {"amount": str(money.major), "currencyCode": money.currency}


def shopify_product(books: Books, name: str) -> Json | None:
    if name not in books.products:
        return None
    product = _product(books.products[name])
    variants = [
        {
            "title": offer.option or "Default Title",
            "price": str((offer.price or product.price).major),
            "availableForSale": offer.stock != 0,
            "inventoryPolicy": "DENY",
            "inventoryQuantity": offer.stock or 0,
            "metafield": offer.restock and {"value": offer.restock.isoformat()},
        }
        for offer in product.offers
    ]
    return {
        "title": name,
        "tags": list(books.products[name].tags),
        "description": product.description,
        "status": "ACTIVE",
        "publishedAt": LONG_AGO,
        "priceRangeV2": {"minVariantPrice": _sum(product.price)},
        "variants": lambda first: {
            "nodes": variants[:first],
            "pageInfo": {"hasNextPage": len(variants) > first},
        },
    }


def shopify_products(books: Books, query: str, **paging: object) -> Json:
    found = _named(books, re.findall(r"title:(\w+)", query))
    return {"nodes": [shopify_product(books, product.name) for product in found]}


def shopify_discount(books: Books, code: str) -> Json | None:
    if (found := next(iter(_discounts(books, code)), None)) is None:
        return None
    value = (
        {"__typename": "DiscountAmount", "appliesOnEachItem": False, "amount": _sum(found.amount)}
        if found.amount
        else {"__typename": "DiscountPercentage", "percentage": found.percent / 100}
    )
    least = found.minimum and {
        "__typename": "DiscountMinimumSubtotal",
        "greaterThanOrEqualToSubtotal": _sum(found.minimum),
    }
    gets = {"appliesOnOneTimePurchase": True, "items": {"__typename": "AllDiscountItems"}, "value": value}
    return {
        "codeDiscount": {
            "__typename": "DiscountCodeBasic",
            "startsAt": LONG_AGO,
            "endsAt": found.ends_at and found.ends_at.isoformat(),
            "usageLimit": None,
            "appliesOncePerCustomer": False,
            "context": {"__typename": "DiscountBuyerSelectionAll"},
            "minimumRequirement": least,
            "customerGets": gets,
        }
    }
