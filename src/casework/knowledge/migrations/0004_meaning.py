import pgvector.django
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("knowledge", "0003_cleaned")]

    operations = [
        migrations.AddField(
            model_name="embedding",
            name="meaning",
            field=pgvector.django.HalfVectorField(dimensions=384, null=True),
        ),
        migrations.AddField(model_name="embedding", name="meaning_keys", field=models.BinaryField(null=True)),
        migrations.AddIndex(
            model_name="embedding",
            index=pgvector.django.HnswIndex(
                condition=models.Q(approximate=True),
                fields=["meaning"],
                name="embedding_nearest_meaning",
                opclasses=["halfvec_ip_ops"],
            ),
        ),
        migrations.AddIndex(
            model_name="embedding",
            index=models.Index(
                condition=models.Q(meaning__isnull=True), fields=["tenant"], name="embedding_unfilled"
            ),
        ),
    ]
