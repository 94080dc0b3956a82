from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("knowledge", "0002_vouched")]

    operations = [
        migrations.AddField(
            model_name="unanswered", name="cleaned", field=models.BooleanField(default=False)
        ),
        migrations.AlterField(
            model_name="unanswered", name="cleaned", field=models.BooleanField(default=True)
        ),
    ]
