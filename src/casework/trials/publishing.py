from django.db import transaction

from casework.audit import log
from casework.contracts.errors import CaseworkError
from casework.knowledge import index
from casework.rollout import rollbacks, widening
from casework.rollout.models import Rollback
from casework.tenants.actors import Actor
from casework.tenants.models import Tenant
from casework.trials import restaging
from casework.understanding.triager import triager
from casework.workspace import releases
from casework.workspace.folder import Workspace
from casework.workspace.models import Release


def publish(
    workspace: Workspace, *, actor: Actor, despite_rollback: str = "", lower_gates: str = ""
) -> Release:
    """Make a checked workspace the live release. Until all of it is ready, the running release stays.

    `despite_rollback` is the reason for bringing back changes that were rolled back, and `lower_gates`
    that for easing a gate.
    """
    _refuse_shared_credentials(workspace, actor)
    triager(workspace).prepare()
    with transaction.atomic():
        release, new = releases.store(workspace, actor=actor)
        if new:
            index.build(release, workspace)
        outgoing = _lock_live(actor)
        rollbacks.admit(release, workspace, reason=despite_rollback, actor=actor)
        releases.make_live(release, actor=actor)
        if outgoing:
            _admit_gates(outgoing, release, reason=lower_gates, actor=actor)
            widening.shadow(outgoing, release, actor=actor)
    return release


def roll_back(name: str = "", *, reason: str = "", actor: Actor) -> Rollback:
    """Go back to the release before the live one. With `name`, only if that is still the live one."""
    with transaction.atomic():
        bad = _lock_live(actor) or releases.live(actor.tenant_id)
        if name and name != bad.name:
            raise CaseworkError(
                f"The live release is {bad.name}, not {name[:64]}, so nothing was rolled back."
            )
        good = rollbacks.before(bad)
        if good is None:
            raise CaseworkError(f"There is no earlier release than {bad.name} to go back to.")
        _refuse_shared_credentials(releases.workspace(good), actor)
        rollback = rollbacks.add(bad, good, reason=reason, actor=actor)
        releases.make_live(good, actor=actor)
        _admit_gates(bad, good, reason=reason.strip() or f"Rolled back {bad.name}", actor=actor)
        widening.shadow(bad, good, actor=actor, rolling_back=True)
    restaging.apply_changes(actor.tenant_id)
    return rollback


def _admit_gates(outgoing: Release, incoming: Release, *, reason: str, actor: Actor) -> None:
    """Lowering a gate does what overriding it does, so it leaves the same trail."""
    old, new = (releases.workspace(release).config.gates for release in (outgoing, incoming))
    if lowered := new.lowered_from(old):
        if not reason.strip():
            raise CaseworkError(
                f"Nothing was released, because this lowers a gate: {'; '.join(lowered)}. "
                "Undo that, or use `casework release --lower-gates REASON`."
            )
        why = reason.strip()[:500]
        log.record(
            actor.tenant_id, "gate.lowered", actor=actor, release=incoming.name, changes=lowered, reason=why
        )


def _lock_live(actor: Actor) -> Release | None:
    Tenant.objects.select_for_update(no_key=True).get(id=actor.tenant_id)
    return Release.of(actor.tenant_id).filter(live=True).defer("files").first()


def _refuse_shared_credentials(workspace: Workspace, actor: Actor) -> None:
    """A copied workspace would otherwise refund from another tenant's account, or trust its customers."""
    if own := _credentials(workspace):
        for other in Release.objects.filter(live=True).exclude(tenant_id=actor.tenant_id).defer("files"):
            if shared := own & _credentials(releases.workspace(other)):
                cause = f"The tenant {other.tenant.slug} already uses {min(shared)}"
                raise CaseworkError(f"{cause}: name another variable in casework.toml.")


def _credentials(workspace: Workspace) -> set[str]:
    config = workspace.config
    store, shopify, stripe = config.connections.store, config.connections.shopify, config.connections.stripe
    if all(system.api_base_env for system in (shopify, stripe) if system):
        return set()  # a stand-in, which holds nothing real
    return {
        stripe.api_key_env if stripe else "",
        shopify.client_secret_env if shopify else "",
        store.api_key_env if store else "",
        config.chat.secret_env if config.chat.origins else "",
    } - {""}
