import django.db.models.deletion
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tenants", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Release",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("files", models.JSONField()),
                ("seal", models.CharField(max_length=64)),
                ("at", models.DateTimeField()),
                ("live", models.BooleanField(default=False)),
                (
                    "tenant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tenants.tenant",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("tenant", "digest"), name="release_digest"),
                    models.UniqueConstraint(
                        condition=models.Q(("live", True)), fields=("tenant",), name="one_live_release"
                    ),
                ],
            },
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
        pgtrigger.migrations.AddTrigger(
            model_name="release",
            trigger=pgtrigger.compiler.Trigger(
                name="kept",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="RAISE EXCEPTION 'pgtrigger: Cannot delete rows from % table', TG_TABLE_NAME;",
                    hash="a90cf4373c898c9f4aaf77133461cb9eebd08945",
                    operation="DELETE",
                    pgid="pgtrigger_kept_c5101",
                    table="workspace_release",
                    when="BEFORE",
                ),
            ),
        ),
    ]
