from django.db import transaction

from casework.contracts.errors import CaseworkError
from casework.knowledge import index
from casework.runner.hearing import triager
from casework.tenants.actors import Actor
from casework.workspace import releases
from casework.workspace.folder import Workspace
from casework.workspace.models import Release


def publish(workspace: Workspace, *, actor: Actor) -> Release:
    """Make a checked workspace the live release. Until all of it is ready, the running release stays."""
    _refuse_shared_credentials(workspace, actor)
    triager(workspace).prepare()
    with transaction.atomic():
        release, new = releases.store(workspace, actor=actor)
        if new:
            index.build(release, workspace)
        releases.make_live(release, actor=actor)
    return release


def _refuse_shared_credentials(workspace: Workspace, actor: Actor) -> None:
    """A copied workspace would otherwise refund from another tenant's account, or trust its customers."""
    if own := _credentials(workspace):
        for other in Release.objects.filter(live=True).exclude(tenant_id=actor.tenant_id).defer("files"):
            if shared := own & _credentials(releases.workspace(other)):
                cause = f"The tenant {other.tenant.slug} already uses {min(shared)}"
                raise CaseworkError(f"{cause}: name another variable in casework.toml.")


def _credentials(workspace: Workspace) -> set[str]:
    config = workspace.config
    if config.connections.stripe.api_base_env:
        return set()  # a stand-in, which holds nothing real
    store = config.connections.store
    chat = config.chat.secret_env if config.chat.origins else ""
    return {config.connections.stripe.api_key_env, store.api_key_env if store else "", chat} - {""}
