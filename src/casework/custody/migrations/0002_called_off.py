from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("custody", "0001_initial")]

    operations = [
        migrations.AddField(model_name="erasure", name="called_off_at", field=models.DateTimeField(null=True))
    ]
