"""Paging by cursor, oldest first, so that rows which arrive meanwhile are neither skipped nor repeated."""

from typing import Any

from django.core import signing
from django.db.models import Q, QuerySet
from ninja import Schema
from ninja.pagination import PaginationBase
from pydantic import Field

from casework.contracts.errors import CaseworkError


class Cursor(PaginationBase):
    """For rows that are ordered by one field and then by `pk`."""

    class Input(Schema):
        cursor: str | None = Field(None, max_length=500, description="The last page's `next_cursor`.")
        limit: int = Field(50, ge=1, le=200)

    class Output(Schema):
        items: list[Any]
        next_cursor: str | None

    def paginate_queryset(
        self, queryset: QuerySet[Any], pagination: Any, *_: Any, **__: Any
    ) -> dict[str, Any]:
        field = str(queryset.query.order_by[0])
        signer = signing.Signer(salt=f"cursor {queryset.model.__name__}")
        if pagination.cursor:
            try:
                value, pk = signer.unsign_object(pagination.cursor)
            except signing.BadSignature:
                raise CaseworkError("That cursor did not come from this list.") from None
            later = Q(**{f"{field}__gt": value}) | Q(pk__gt=pk)
            queryset = queryset.filter(later, **{f"{field}__gte": value})
        rows = list(queryset[: pagination.limit + 1])
        items, cursor = rows[: pagination.limit], None
        if len(rows) > len(items):
            cursor = signer.sign_object([str(getattr(items[-1], field)), str(items[-1].pk)])
        return {"items": items, "next_cursor": cursor}
