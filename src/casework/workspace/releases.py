import hmac
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from casework.audit import log
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.tenants import keys
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.tenants.statements import prepared
from casework.workspace import folder
from casework.workspace.models import Release

_KEPT = 32
_opened: dict[str, folder.Workspace] = {}


def store(workspace: folder.Workspace, *, actor: Actor) -> tuple[Release, bool]:
    """The tenant's release of this workspace, and whether it is new."""
    _keep(workspace)
    fields: dict[str, Any] = {
        "files": workspace.files,
        "seal": lambda: _seal(workspace.files),
        "at": clock.now(),
    }
    stored = Release.of(actor.tenant_id).defer("files")
    return stored.get_or_create(tenant_id=actor.tenant_id, digest=workspace.digest, defaults=fields)


@transaction.atomic
def make_live(release: Release, *, actor: Actor) -> None:
    Tenant.objects.select_for_update(no_key=True).get(id=actor.tenant_id)
    releases = Release.of(actor.tenant_id)
    releases.filter(live=True).exclude(id=release.id).update(live=False)
    if releases.filter(id=release.id, live=False).update(live=True):
        log.record(actor.tenant_id, "release.live", actor=actor, release=release.name)


def live(tenant_id: UUID) -> Release:
    for release in _live(tenant_id):
        return release
    raise CaseworkError("This tenant has no release yet: run `casework release`.")


@prepared
def _live(tenant_id: UUID) -> QuerySet[Release]:
    return Release.of(tenant_id).defer("files").filter(live=True)


def current(tenant_id: UUID) -> folder.Workspace:
    return workspace(live(tenant_id))


def workspace(release: Release) -> folder.Workspace:
    if release.digest in _opened:
        return _opened[release.digest]
    # A release holds rules and code, so it is opened only if this installation stored it.
    if not hmac.compare_digest(release.seal, _seal(release.files)):
        raise CaseworkError(
            f"Release {release.name} was altered in the database, or stored under another secret."
        )
    return _keep(folder.parse(release.files))


@lru_cache(maxsize=_KEPT)
def opened(release_id: int) -> folder.Workspace:
    return workspace(Release.objects.defer("files").get(id=release_id))


def _seal(files: Mapping[str, str]) -> str:
    return keys.digest("releases", files)


def _keep(opened: folder.Workspace) -> folder.Workspace:
    if len(_opened) >= _KEPT:
        _opened.clear()
    return _opened.setdefault(opened.digest, opened)
