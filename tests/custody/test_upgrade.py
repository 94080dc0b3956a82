from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from casework.cases.notes import Notes
from casework.channels.widget.models import Visitor
from casework.custody import chores, record
from casework.custody.models import Erasure
from casework.identity.models import Challenge
from casework.knowledge import gaps, index
from casework.knowledge.models import Embedding, Guidance, Unanswered
from casework.knowledge.search import search
from casework.workspace import releases
from tests.widget.chats import Chat
from tests.worlds import NOW, TWICE, world


def test_erasures_guidance_questions_visitors_and_sessions_of_the_first_release_carry_over(
    open_desk, tmp_path
):
    desk = open_desk(world())
    Chat(desk).say("I want to talk to a person")
    Chat(desk).say(f"{TWICE}. I am ana@example.com")
    staff = desk.staff("agent")
    erasure = Erasure.objects.create(tenant=desk.tenant, contacts=[], asked_at=NOW)
    guidance = Guidance.objects.create(tenant=desk.tenant, case=desk.cases[0], text="Words.", changed_at=NOW)
    text = "Is there a jar for my aunt Helen, who has arthritis?"
    row = {"key_id": desk.cases[0].key_id, "case": desk.cases[0], "vector": [], "region": "US", "at": NOW}
    Unanswered.objects.create(tenant=desk.tenant, text=text, **row)
    with transaction.atomic():
        connection.cursor().execute("SET LOCAL idle_in_transaction_session_timeout = 0")  # on a busy machine
        first = [
            (app, "0001_initial")
            for app in ("custody", "handoff", "identity", "knowledge", "tenants", "widget")
        ]
        MigrationExecutor(connection).migrate(first)
        upgrade = MigrationExecutor(connection)
        upgrade.migrate(upgrade.loader.graph.leaf_nodes())
        for row in (staff, erasure, guidance):
            row.refresh_from_db()
        assert (erasure.waits, guidance.text, guidance.vouched) == (True, "Words.", [])
        assert [(h.reason, h.switch) for h in desk.cases[0].handoffs.all()] == [
            ("customer_requested_human", "")
        ]
        assert [visitor.proved_again_at for visitor in Visitor.of(desk.tenant.id)] == [None, None]
        assert Challenge.of(desk.tenant.id).get().reply is None
        assert staff.get_session_auth_hash() == AbstractBaseUser.get_session_auth_hash(staff)
        assert gaps.ranked(desk.tenant.id) == []
        chores.clean_old_questions()
        (gap,) = gaps.ranked(desk.tenant.id)
        assert gap.title == "Is there a jar for my aunt [name removed], who has [health removed]?"
        passages = Embedding.of(desk.tenant.id)
        assert not passages.exclude(meaning=None).exists()
        where = {"region": "US", "day": NOW.date(), "language": "es"}
        unfilled = search(releases.live(desk.tenant.id), "¿Cuál es el plazo de devolución?", **where)
        assert "30 days" in unfilled.answer.text
        Embedding.objects.exclude(tenant=desk.tenant).update(meaning=[0] * 384)  # other tests' rows
        index.fill_in()
        assert not passages.filter(meaning=None).exists()
        filled = search(releases.live(desk.tenant.id), "¿Cuál es el plazo de devolución?", **where)
        assert filled.answer == unfilled.answer
        transaction.set_rollback(True)
    erasure.delete()

    line = (
        f'{{"id":"{desk.tenant.id}","tenant_id":"{desk.tenant.id}","asked_at":"2027-03-09T10:00:00Z",'
        '"done_at":null,"contacts":[],"mails":[]}\n'
    )
    (file := tmp_path / record.NAME).write_text(line)
    record.add(tmp_path, record.read(file))
    assert file.read_text() == line


def test_answers_that_the_first_release_kept_by_question_keep_their_question():
    stored = '{"answers": {"which_order": {"text": "the lamp"}, "what_address": {"text": "4 Mill Lane"}}}'
    answers = Notes.model_validate_json(stored).answers
    assert [(a.asked, a.text) for a in answers] == [
        ("which_order", "the lamp"),
        ("what_address", "4 Mill Lane"),
    ]
