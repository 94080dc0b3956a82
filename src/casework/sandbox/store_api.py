"""The Store API: customers, orders, returns, profiles and incidents."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from casework.contracts.files import explain
from casework.contracts.money import Money
from casework.contracts.records import Customer, ItemChange, Items, Order, OrderLine, Return
from casework.sandbox import goods, remedies, world
from casework.sandbox.books import Books, Rejected, new_id
from casework.sandbox.orders import units, units_by_name
from casework.sandbox.wire import Asked, Endpoint, Json

Body = TypeVar("Body", bound=BaseModel)
Text = Annotated[str, Field(pattern=r"\S")]


class NewProfile(BaseModel):
    name: Text
    expected_name: str


class NewAddress(BaseModel):
    address: Text


class NewItems(BaseModel):
    changes: list[ItemChange] = Field(min_length=1)


class NewReturn(BaseModel):
    items: tuple[Items, ...] = Field(min_length=1)


class NewExchange(NewReturn):
    wanted: str
    due: Money | None = None


class NewCredit(BaseModel):
    amount: Money


def _body(asked: Asked, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(asked.body)
    except ValidationError as error:
        raise Rejected(400, "invalid_request", explain(error.errors()[0])) from None


def _customer(books: Books, asked: Asked) -> world.Customer:
    if asked.path["customer"] not in books.customers:
        raise Rejected(404, "not_found", "There is no such customer.")
    return books.customers[asked.path["customer"]]


def _order(books: Books, asked: Asked) -> Order:
    order = books.orders.get(asked.path["order"])
    if order is None or order.customer_id != asked.path["customer"]:
        raise Rejected(404, "not_found", "This customer has no such order.")
    return order


def _order_in_the_shop(books: Books, asked: Asked) -> Order:
    order = _order(books, asked)
    if order.status != "processing":
        raise Rejected(422, "order_not_processing", f"The order is {order.status}.")
    return order


def _change(books: Books, order: Order, **fields: Any) -> None:
    books.orders[order.id] = order.model_copy(update=fields)


def _written(books: Books, tool: str, asked: Asked, reference: str = "", **details: Any) -> Json:
    reference = reference or new_id("change")
    books.record(tool, asked.target, asked.key, reference=reference, **details)
    return {"reference": reference}


def get_customer(books: Books, asked: Asked) -> Json:
    return _shown(_customer(books, asked))


def find_customers(books: Books, asked: Asked) -> Json:
    email = asked.params.get("email", "").casefold()
    found = [
        customer for customer in books.customers.values() if email and customer.email.casefold() == email
    ]
    return {"customers": [_shown(customer) for customer in [c for c in found if not c.guest] or found]}


def _shown(customer: world.Customer) -> Json:
    ids = {"stripe": customer.stripe_ids} if customer.stripe_ids else {}
    return Customer(**customer.model_dump(exclude={"stripe_ids"}), ids=ids).model_dump(mode="json")


def list_orders(books: Books, asked: Asked) -> Json:
    customer = _customer(books, asked)
    own = [order for order in books.orders.values() if order.customer_id == customer.id]
    newest = sorted(own, key=lambda order: order.placed_at, reverse=True)[:50]
    return {"orders": [order.model_dump(mode="json") for order in newest]}


def get_order(books: Books, asked: Asked) -> Json:
    return _order(books, asked).model_dump(mode="json")


def list_incidents(books: Books, asked: Asked) -> Json:
    return {"incidents": [incident.model_dump(mode="json") for incident in books.incidents.values()]}


def get_receipt(books: Books, asked: Asked) -> Json:
    wanted = (asked.path["customer"], asked.path["key"])
    for write in books.writes:
        if (write.customer, write.key) == wanted and "reference" in write.details:
            return {"reference": write.details["reference"]}
    raise Rejected(404, "not_found", "No write has taken effect under this key.")


def update_profile(books: Books, asked: Asked) -> Json:
    customer, profile = _customer(books, asked), _body(asked, NewProfile)
    if customer.name != profile.expected_name:
        raise Rejected(422, "name_changed", "The name is no longer the expected one.")
    books.customers[customer.id] = customer.model_copy(update={"name": profile.name})
    return _written(books, "update_profile", asked, name=profile.name)


def stop_marketing(books: Books, asked: Asked) -> Json:
    customer = _customer(books, asked)
    books.customers[customer.id] = customer.model_copy(update={"marketing": False})
    return _written(books, "stop_marketing", asked)


def cancel_order(books: Books, asked: Asked) -> Json:
    _change(books, _order_in_the_shop(books, asked), status="cancelled")
    return _written(books, "cancel_order", asked)


def change_address(books: Books, asked: Asked) -> Json:
    order, address = _order_in_the_shop(books, asked), _body(asked, NewAddress).address
    _change(books, order, address=address)
    return _written(books, "change_address", asked, address=address)


def _as_listed(line: OrderLine, option: str) -> str:
    return variant.option if (variant := line.variant(option)) else option


def _changed_line(line: OrderLine, change: ItemChange) -> OrderLine:
    def share(whole: Money) -> Money:
        return Money(whole.amount * change.quantity // line.quantity, whole.currency)

    return line.model_copy(
        update={
            "option": _as_listed(line, change.option) or line.option,
            "quantity": change.quantity,
            "price": line.price + line.surcharge(change.option),
            "tax": share(line.tax),
            "discount": share(line.discount),
        }
    )


def _billed(order: Order, total: Money) -> Json:
    link = f"https://shop.example/pay/{new_id('due')}" if total > order.total else ""
    return {"total": total, "payment_url": link}


def change_items(books: Books, asked: Asked) -> Json:
    order, wanted = _order_in_the_shop(books, asked), _body(asked, NewItems)
    return {"reference": edit(books, order, wanted.changes, asked.key)}


def edit(books: Books, order: Order, changes: list[ItemChange], key: str) -> str:
    lines, total = {line.id: line for line in order.lines}, order.total
    for change in changes:
        if change.line_id not in lines or change.quantity < 0:
            raise Rejected(422, "invalid_items", "The order has no such line, or the quantity is negative.")
        old = lines[change.line_id]
        total -= old.paid_for(old.quantity)
        if change.quantity:
            lines[old.id] = _changed_line(old, change)
            total += lines[old.id].paid_for(change.quantity)
        else:
            del lines[old.id]
    if not lines:
        raise Rejected(422, "invalid_items", "Nothing would be left; cancel the order instead.")
    _change(books, order, lines=tuple(lines.values()), **_billed(order, total))
    options = [lines[c.line_id].option for c in changes if c.option and c.line_id in lines]
    terms: Json = {"units": units_by_name(order, changes), "option": ", ".join(dict.fromkeys(options))}
    reference, sent = new_id("change"), [change.model_dump() for change in changes]
    books.record("change_items", order.id, key, reference=reference, changes=sent, **terms)
    return reference


def _open_return(books: Books, asked: Asked, kind: Literal["return", "exchange"], body: NewReturn) -> Json:
    order = _order(books, asked)
    delivered = units(shipment.items for shipment in order.shipments if shipment.status == "delivered")
    kept = delivered - units(earlier.items for earlier in order.returns)
    if any(items.quantity < 1 for items in body.items) or not units([body.items]) <= kept:
        raise Rejected(422, "not_returnable", "These items were not delivered, or are already coming back.")
    reference = new_id("ret")
    opened = Return(
        id=reference,
        kind=kind,
        items=body.items,
        cancellable=True,
        instructions="Pack the items, attach the prepaid label and hand the parcel to the carrier.",
        url=f"https://shop.example/returns/{reference}",
    )
    bill = _billed(order, order.total + body.due) if isinstance(body, NewExchange) and body.due else {}
    _change(books, order, returns=(*order.returns, opened), **bill)
    first = next(line for line in order.lines if line.id == body.items[0].line_id)
    option = _as_listed(first, body.wanted) if isinstance(body, NewExchange) else ""
    details = body.model_dump(mode="json") | {"units": units_by_name(order, body.items), "option": option}
    return _written(books, f"create_{kind}", asked, reference, **details)


def create_return(books: Books, asked: Asked) -> Json:
    return _open_return(books, asked, "return", _body(asked, NewReturn))


def create_exchange(books: Books, asked: Asked) -> Json:
    return _open_return(books, asked, "exchange", _body(asked, NewExchange))


def reship_items(books: Books, asked: Asked) -> Json:
    return {
        "reference": remedies.reship(books, _order(books, asked), _body(asked, NewReturn).items, asked.key)
    }


def issue_credit(books: Books, asked: Asked) -> Json:
    return {
        "reference": remedies.credit(books, _order(books, asked), _body(asked, NewCredit).amount, asked.key)
    }


def cancel_return(books: Books, asked: Asked) -> Json:
    order = _order(books, asked)
    others = tuple(sent for sent in order.returns if (sent.id, sent.status) != (asked.path["return"], "open"))
    if others == order.returns:
        raise Rejected(422, "return_not_open", "The order has no such open return.")
    opened = (w.details for w in books.writes if w.details.get("reference") == asked.path["return"])
    due = next((Money(**details["due"]) for details in opened if details.get("due")), None)
    _change(books, order, returns=others, **(_billed(order, order.total - due) if due else {}))
    return _written(books, "cancel_return", asked)


_CUSTOMER = "/store/customers/{customer}"
_ORDER = _CUSTOMER + "/orders/{order}"
ENDPOINTS = (
    Endpoint("GET", "/store/incidents", "read_incidents", list_incidents),
    Endpoint("GET", "/store/products", "read_products", goods.find_products),
    Endpoint("GET", "/store/discounts", "read_discounts", goods.find_discounts),
    Endpoint("GET", "/store/customers", "read_customer", find_customers),
    Endpoint("GET", _CUSTOMER, "read_customer", get_customer),
    Endpoint("GET", _CUSTOMER + "/orders", "read_orders", list_orders),
    Endpoint("GET", _CUSTOMER + "/receipts/{key}", "read_receipt", get_receipt),
    Endpoint("GET", _ORDER, "read_orders", get_order),
    Endpoint("POST", _CUSTOMER + "/profile", "update_profile", update_profile),
    Endpoint("POST", _CUSTOMER + "/unsubscribe", "stop_marketing", stop_marketing),
    Endpoint("POST", _ORDER + "/cancel", "cancel_order", cancel_order),
    Endpoint("POST", _ORDER + "/address", "change_address", change_address),
    Endpoint("POST", _ORDER + "/items", "change_items", change_items),
    Endpoint("POST", _ORDER + "/returns", "create_return", create_return),
    Endpoint("POST", _ORDER + "/returns/{return}/cancel", "cancel_return", cancel_return),
    Endpoint("POST", _ORDER + "/exchanges", "create_exchange", create_exchange),
    Endpoint("POST", _ORDER + "/replacements", "reship_items", reship_items),
    Endpoint("POST", _ORDER + "/credits", "issue_credit", issue_credit),
)
