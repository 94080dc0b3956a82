"""What each worker does for custody, and how many seconds apart."""

import logging
from pathlib import Path

from django.contrib.sessions.backends.db import SessionStore

from casework.cases.isolation import by_itself
from casework.custody import erasure, record, retention
from casework.custody.models import WAITING, BackupFolder, Erasure
from casework.knowledge import gaps, index
from casework.knowledge.models import Unanswered
from casework.runner.upkeep import Chore
from casework.workspace import releases
from casework.workspace.models import Release

logger = logging.getLogger(__name__)


def entries() -> list[record.Entry]:
    rows = Erasure.objects.order_by("asked_at").values(*record.Entry.model_fields)
    return [record.Entry.model_validate(row) for row in rows]


def copy_record() -> None:
    """To the data folder, and beside the backups. Another machine's folder is left to its workers."""
    if known := entries():
        backups = map(Path, BackupFolder.objects.values_list("path", flat=True))
        for folder in (*record.data_folders, *backups):
            try:
                if folder.is_dir():
                    record.add(folder, known)
            except OSError as error:
                logger.warning("The record of erasures in %s is out of date: %s", folder, error.strerror)


def finish_erasures() -> None:
    for request in Erasure.objects.filter(WAITING).order_by("asked_at"):
        with by_itself(f"The erasure {request.id}"):
            erasure.carry_out(request)
    copy_record()


def apply_retention() -> None:
    for release in Release.objects.filter(live=True).defer("files"):
        with by_itself(f"Retention for tenant {release.tenant_id}"):
            retention.apply(release.tenant_id, releases.workspace(release).config.retention)


def clean_old_questions() -> None:
    for asked in Unanswered.objects.filter(cleaned=False).order_by("-at")[:200]:
        with by_itself(f"Cleaning the unanswered question {asked.id}"):
            gaps.clean(asked)


ALL: list[Chore] = [
    (finish_erasures, 30),
    (clean_old_questions, 60),
    (index.fill_in, 10),
    (apply_retention, 600),
    (SessionStore.clear_expired, 600),
]
