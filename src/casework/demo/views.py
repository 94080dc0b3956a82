"""The shop's pages. Whoever opens them plays a sample customer, so nobody signs in."""

from typing import Any

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from casework.cases.models import Case, Conversation
from casework.channels import chat, intake
from casework.console import access, timeline
from casework.console.access import Done
from casework.contracts.money import Money
from casework.contracts.records import Order
from casework.demo import sample
from casework.handoff.models import Notice
from casework.tenants.models import Staff


@access.public
def sign_in(request: HttpRequest, secret: str) -> HttpResponse:
    if not constant_time_compare(secret, sample.sign_in_secret()):
        raise Http404
    login(request, get_object_or_404(Staff, email=sample.ADMIN_EMAIL, is_active=True))
    return redirect("console:inbox")


def _conversation(customer_id: str) -> Conversation | None:
    if customer_id not in sample.PLAYABLE:
        raise Http404
    theirs = Conversation.of(sample.tenant().id).filter(
        contact__customer_id=customer_id, channel=chat.CHANNEL
    )
    return theirs.order_by("started_at").last()


def _after_sale(order: Order) -> list[tuple[str, str, str]]:
    """Its returns, exchanges and replacements: what each is, how it stands, and its goods."""
    names = {line.id: line.name for line in order.lines}
    entries = [(sent.kind, sent.status, sent.items) for sent in order.returns]
    return [
        (kind, status, ", ".join(f"{item.quantity} × {names[item.line_id]}" for item in items))
        for kind, status, items in (
            *entries,
            *(("replacement", "ordered", r.items) for r in order.replacements),
        )
    ]


def _account(customer_id: str) -> dict[str, Any]:
    """What the shop's own books hold, so the user sees a refund arrive there and not just hear of it."""
    with sample.shop().lock:
        books = sample.shop().books
        payments = [
            (
                payment,
                Money(payment.amount, payment.currency),
                [(refund, Money(refund.amount, payment.currency)) for refund in books.refunds_of(payment.id)],
            )
            for payment in books.payments.values()
            if payment.customer == customer_id
        ]
        return {
            "customers": [(books.customers[key], story) for key, (story, _) in sample.PLAYABLE.items()],
            "customer": books.customers[customer_id],
            "orders": [(o, _after_sale(o)) for o in books.orders.values() if o.customer_id == customer_id],
            "payments": payments,
            "subscriptions": [s for s in books.subscriptions.values() if s.customer == customer_id],
            "invoices": [
                (
                    invoice,
                    [(line.description, Money(line.amount, invoice.currency)) for line in invoice.lines],
                )
                for invoice in books.invoices.values()
                if invoice.customer == customer_id
            ],
        }


@access.public
@never_cache
def shop(request: HttpRequest, customer_id: str = next(iter(sample.PLAYABLE))) -> HttpResponse:
    conversation = _conversation(customer_id)
    lines = chat.read(conversation) if conversation else []
    cases: list[Case] = []
    if conversation:
        discussed = Case.of(conversation.tenant_id).filter(messages__conversation=conversation)
        cases = list(discussed.defer("notes").distinct().order_by("-changed_at")[:3])[::-1]
    said = {line.text for line in lines}
    context = _account(customer_id) | {
        "lines": lines,
        "choices": lines[-1].choices if lines else [],
        "suggestions": [text for text in sample.PLAYABLE[customer_id][1] if text not in said],
        "working": conversation and conversation.messages.filter(unread=True).exists(),
        "cases": [(case, timeline.steps(case)) for case in cases],
    }
    return render(request, "demo/shop.html", context)


@access.public
@require_POST
@access.answering
def say(request: HttpRequest, customer_id: str) -> Done:
    conversation, text = _conversation(customer_id), request.POST.get("text", "")
    if conversation is None:
        intake.checked(text.replace("\r\n", "\n"))
    chat.post(conversation or chat.start(sample.tenant().id, customer_id), text)
    return Done()


@access.public
@require_POST
@access.answering
def new_chat(request: HttpRequest, customer_id: str) -> Done:
    if conversation := _conversation(customer_id):
        chat.start(conversation.tenant_id, customer_id)
    return Done(then=reverse("demo:customer", args=[customer_id]))


@access.public
@never_cache
def visit(request: HttpRequest) -> HttpResponse:
    """The real widget, beside the inboxes of the customers whom the user can play."""
    with sample.shop().lock:
        customers = [sample.shop().books.customers[key] for key in sample.PLAYABLE]
    sent = Notice.of(sample.tenant().id).filter(copy_of=None).order_by("-created_at")[:100]
    inbox = [notice for notice in sent if notice.to in {customer.email for customer in customers}]
    context = {"tenant": sample.TENANT, "customers": customers, "inbox": inbox[:3]}
    return render(
        request, "demo/visit.html", context | {"request_text": sample.PLAYABLE[customers[0].id][1][0]}
    )


@access.page(access.ADMIN)
def mail(request: access.Request) -> HttpResponse:
    sent = Notice.of(request.actor.tenant_id).exclude(sent_at=None).order_by("-created_at")
    return render(request, "demo/mail.html", {"notices": sent[:100]})
