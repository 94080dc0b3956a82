from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("handoff", "0001_initial")]

    operations = [migrations.AddField("handoff", "switch", models.TextField(db_default="", default=""))]
