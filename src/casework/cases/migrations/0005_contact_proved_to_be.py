import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0004_attachments"),
    ]

    operations = [
        migrations.AddField(
            model_name="contact",
            name="proved_to_be",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="once_anonymous",
                to="cases.contact",
            ),
        ),
    ]
