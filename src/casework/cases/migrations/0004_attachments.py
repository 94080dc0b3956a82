import uuid

import django.db.models.deletion
from django.db import migrations, models

import casework.tenants.sealed


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0003_search"),
        ("tenants", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Attachment",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("position", models.SmallIntegerField()),
                ("name", casework.tenants.sealed.Sealed()),
                ("media_type", models.CharField(max_length=30)),
                ("size", models.IntegerField()),
                ("sealed", models.BinaryField()),
                (
                    "key",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tenants.key",
                    ),
                ),
                (
                    "message",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attachments",
                        to="cases.message",
                    ),
                ),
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
                "ordering": ["message_id", "position"],
            },
        ),
    ]
