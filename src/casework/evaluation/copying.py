"""Each scenario has a tenant of its own. Copying a release's rows is far quicker than indexing it again."""

from uuid import UUID

from django.db import connection

from casework.contracts import clock
from casework.knowledge.models import Chunk
from casework.workspace.folder import Workspace

_OWN = ("id", "tenant_id", "release_id", "embedding_id")
_CHUNK = [str(field.column) for field in Chunk._meta.fields if field.column not in _OWN]
# The copies stay out of the approximate index, so a large release is searched exactly.
_COPY = f"""
    WITH source AS (
        SELECT release.*, passages, frequencies
        FROM workspace_release release JOIN knowledge_vocabulary ON release_id = release.id
        WHERE digest = %(digest)s ORDER BY release.id LIMIT 1
    ), release AS (
        INSERT INTO workspace_release (tenant_id, digest, files, seal, at, live)
        SELECT %(tenant)s, digest, files, seal, %(now)s, false FROM source RETURNING id
    ), passage AS (
        SELECT chunk.*, (SELECT digest FROM knowledge_embedding WHERE id = chunk.embedding_id)
        FROM knowledge_chunk chunk, source WHERE (chunk.tenant_id, release_id) = (source.tenant_id, source.id)
    ), embedding AS (
        INSERT INTO knowledge_embedding
            (tenant_id, digest, text, vector, keys, meaning, meaning_keys, approximate)
        SELECT %(tenant)s, digest, text, vector, keys, meaning, meaning_keys, false
        FROM knowledge_embedding WHERE id = ANY (ARRAY(SELECT embedding_id FROM passage))
        RETURNING id, digest
    ), chunk AS (
        INSERT INTO knowledge_chunk (tenant_id, release_id, embedding_id, {", ".join(_CHUNK)})
        SELECT %(tenant)s, release.id, embedding.id, {", ".join(f"passage.{name}" for name in _CHUNK)}
        FROM release, passage JOIN embedding USING (digest) ORDER BY passage.id
    )
    INSERT INTO knowledge_vocabulary (tenant_id, release_id, passages, frequencies)
    SELECT %(tenant)s, release.id, passages, frequencies FROM release, source
"""


def copy_release(workspace: Workspace, tenant_id: UUID) -> None:
    """Give a new tenant this workspace, not yet live, if another in this throwaway database has it."""
    with connection.cursor() as cursor:
        cursor.execute(_COPY, {"digest": workspace.digest, "tenant": tenant_id, "now": clock.now()})
