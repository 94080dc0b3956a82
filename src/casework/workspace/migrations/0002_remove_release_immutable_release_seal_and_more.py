import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("workspace", "0001_initial"),
    ]

    operations = [
        pgtrigger.migrations.RemoveTrigger(
            model_name="release",
            name="immutable",
        ),
        migrations.AddField(
            model_name="release",
            name="seal",
            field=models.CharField(default="", max_length=64),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="release",
            trigger=pgtrigger.compiler.Trigger(
                name="immutable",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition='WHEN (OLD."id" IS DISTINCT FROM (NEW."id") OR OLD."tenant_id" IS DISTINCT FROM (NEW."tenant_id") OR OLD."digest" IS DISTINCT FROM (NEW."digest") OR OLD."files" IS DISTINCT FROM (NEW."files") OR OLD."seal" IS DISTINCT FROM (NEW."seal") OR OLD."at" IS DISTINCT FROM (NEW."at"))',
                    func="RAISE EXCEPTION 'pgtrigger: Cannot update rows from % table', TG_TABLE_NAME;",
                    hash="c02f806cb3874bea417dd48b13e4298314d525bc",
                    operation="UPDATE",
                    pgid="pgtrigger_immutable_db6aa",
                    table="workspace_release",
                    when="BEFORE",
                ),
            ),
        ),
    ]
