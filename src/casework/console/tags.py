"""Template tags and filters, which every template has without loading them."""

from datetime import datetime
from hashlib import sha256
from typing import Any

from babel.numbers import format_currency
from django import template
from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from casework.cases.models import Case
from casework.console import navigation, wording
from casework.contracts import clock
from casework.contracts.money import Money
from casework.custody import erasure

register = template.Library()
register.filter("words", wording.words)


@register.simple_tag(takes_context=True)
def frame(context: template.RequestContext) -> dict[str, Any]:
    return navigation.frame(context["request"])


@register.simple_tag
def in_demo() -> bool:
    return settings.DEMO


@register.simple_tag
def erasure_of(case: Case) -> str:
    """What an erasure of its customer waits for, if one does."""
    waiting = erasure.waiting(case.tenant_id, [case.contact_id]).first()
    return erasure.progress(waiting) if waiting else ""


@register.simple_block_tag(takes_context=True)
def live(context: template.Context, content: str, name: str, grows: bool = False) -> str:
    """A part of the page that each poll replaces if it has changed. One that `grows` keeps its children."""
    token = str(context.get("csrf_token", ""))  # masked anew on every request
    version = sha256(content.replace(token, "").encode()).hexdigest()[:12]
    return format_html(
        '<div id="{}" hx-swap-oob="true" data-version="{}"{}>{}</div>',
        name,
        version,
        " data-grows" if grows else "",
        content,
    )


@register.simple_block_tag(takes_context=True)
def form(context: template.Context, content: str, route: str, *arguments: object, css: str = "") -> str:
    return format_html(
        '<form method="post" action="{0}" hx-post="{0}" hx-swap="none" hx-sync="this:drop" class="{1}">'
        '<input type="hidden" name="csrfmiddlewaretoken" value="{2}">{3}</form>',
        reverse(route, args=arguments),
        css,
        context["csrf_token"],
        content,
    )


@register.filter
def when(moment: datetime, precision: str = "") -> str:
    local, today = timezone.localtime(moment), timezone.localtime(clock.now())
    text = f"{local:%H:%M:%S}" if precision == "seconds" else f"{local:%H:%M}"
    if local.year != today.year:
        text = f"{local.day} {local:%b %Y}, {text}"
    elif local.date() != today.date():
        text = f"{local.day} {local:%b}, {text}"
    full = f"{local.day} {local:%B %Y, %H:%M:%S %Z}"
    return format_html('<time datetime="{}" title="{}">{}</time>', moment.isoformat(), full, text)


@register.filter
def time_left(deadline: datetime) -> str:
    minutes = int((deadline - clock.now()).total_seconds() // 60)
    days, hours, rest = abs(minutes) // 1440, abs(minutes) // 60, abs(minutes) % 60
    span = f"{days} d" if days > 1 else f"{hours} h {rest} min" if hours else f"{rest} min"
    tone = "late" if minutes < 0 else "soon" if minutes < 30 else ""
    return format_html('<span class="left {}">{} {}</span>', tone, span, "late" if minutes < 0 else "left")


@register.filter
def price(money: Money) -> str:
    return format_currency(money.major, money.currency, locale="en")


@register.filter
def initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2]).upper()
