from django.db import transaction

from casework.knowledge import index
from casework.runner.hearing import triager
from casework.tenants.actors import Actor
from casework.workspace import releases
from casework.workspace.folder import Workspace
from casework.workspace.models import Release


def publish(workspace: Workspace, *, actor: Actor) -> Release:
    """Make a checked workspace the live release. Until all of it is ready, the running release stays."""
    triager(workspace).prepare()
    with transaction.atomic():
        release, new = releases.store(workspace, actor=actor)
        if new:
            index.build(release, workspace)
        releases.make_live(release, actor=actor)
    return release
