import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0001_initial"),
        ("tenants", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ModelCall",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("anonymous", models.BooleanField()),
                ("purpose", models.CharField(max_length=20)),
                ("prompt", models.CharField(max_length=30)),
                ("model", models.TextField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("interrupted", "Interrupted"),
                            ("unavailable", "Unavailable"),
                            ("unusable", "Unusable"),
                            ("answered", "Answered"),
                        ],
                        default="interrupted",
                        max_length=20,
                    ),
                ),
                ("prompt_tokens", models.IntegerField()),
                ("reply_tokens", models.IntegerField()),
                ("cost_usd", models.FloatField(default=0)),
                ("ms", models.IntegerField(default=0)),
                ("at", models.DateTimeField()),
                (
                    "case",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="calls",
                        to="cases.case",
                    ),
                ),
                (
                    "contact",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="cases.contact"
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
                "indexes": [models.Index(fields=["tenant", "at"], name="model_call_day")],
            },
        ),
    ]
