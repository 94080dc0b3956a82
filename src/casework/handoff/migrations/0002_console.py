import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import casework.tenants.sealed


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0003_search"),
        ("handoff", "0001_initial"),
        ("tenants", "0002_console"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", casework.tenants.sealed.Sealed()),
                ("at", models.DateTimeField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("to", casework.tenants.sealed.Sealed()),
                ("subject", casework.tenants.sealed.Sealed()),
                ("text", casework.tenants.sealed.Sealed()),
                ("created_at", models.DateTimeField(db_index=True)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("sent_at", models.DateTimeField(null=True)),
                ("error", models.CharField(blank=True, max_length=100)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.RemoveIndex(
            model_name="handoff",
            name="handoff_open",
        ),
        migrations.AddField(
            model_name="handoff",
            name="answered",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="handoff",
            name="escalated_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="handoff",
            name="justified",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="handoff",
            name="packet_enough",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="handoff",
            name="repeated",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="handoff",
            name="reversed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="handoff",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["tenant", "answered", "respond_by"],
                name="handoff_open",
            ),
        ),
        migrations.AddIndex(
            model_name="handoff",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["tenant", "queue", "answered", "respond_by"],
                name="handoff_queue",
            ),
        ),
        migrations.AddIndex(
            model_name="handoff",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["tenant", "reason", "answered", "respond_by"],
                name="handoff_reason",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="case",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cases.case"
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cases.case"
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="tenant",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tenants.tenant",
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="case",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="staff_notes", to="cases.case"
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="key",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tenants.key",
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="tenant",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tenants.tenant",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="copy_of",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="cases.message",
                to_field="public_id",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="key",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tenants.key",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="tenant",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tenants.tenant",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(fields=("case", "other"), name="one_link"),
        ),
    ]
