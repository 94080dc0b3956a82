import django.db.models.deletion
import pgvector.django
import pgvector.django.vector
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tenants", "0001_initial"),
        ("workspace", "0001_initial"),
    ]

    operations = [
        pgvector.django.VectorExtension(),
        migrations.CreateModel(
            name="Chunk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("passage", models.JSONField()),
                ("document", models.CharField(max_length=500)),
                ("section", models.CharField(max_length=100)),
                ("region", models.CharField(max_length=50)),
                ("audience", models.CharField(max_length=20)),
                ("status", models.CharField(max_length=20)),
                ("effective_from", models.DateField()),
                ("effective_until", models.DateField()),
                ("embedding", pgvector.django.vector.VectorField(dimensions=384)),
                (
                    "release",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="workspace.release"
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
                "abstract": False,
            },
        ),
    ]
