from casework.knowledge import index
from casework.knowledge.models import Chunk, Vocabulary
from casework.workspace import releases
from tests.worlds import edited, world


def indexed(desk):
    release = releases.live(desk.tenant.id)
    own = {"id", "tenant", "release", "embedding"}
    columns = [field.name for field in Chunk._meta.fields if field.name not in own]
    columns += [f"embedding__{name}" for name in ("text", "words", "vector", "keys")]
    chunks = Chunk.of(desk.tenant.id).filter(release=release, embedding__tenant=desk.tenant).order_by("id")
    vocabulary = Vocabulary.of(desk.tenant.id).values("passages", "frequencies").get(release=release)
    return release.files, release.seal, vocabulary, list(chunks.values(*columns))


def test_a_second_scenario_gets_the_same_index_without_building_it(open_desk, demo_workspace, monkeypatch):
    twice = "---\ntitle: Copied\nregion: EU\n---\nWe wrap gifts.\n## Copied\nWe wrap gifts."
    workspace = edited(demo_workspace, "articles/copied.md", "", twice)
    built = indexed(open_desk(world(), workspace))
    monkeypatch.setattr(index, "build", None)
    assert indexed(open_desk(world(), workspace)) == built
    assert len(built[3]) == built[2]["passages"] > 10
