from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0005_contact_proved_to_be"),
    ]

    operations = [
        migrations.AddField(
            model_name="conversation",
            name="muted",
            field=models.CharField(blank=True, max_length=300),
        ),
    ]
