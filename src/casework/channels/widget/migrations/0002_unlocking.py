from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("identity", "0001_initial"), ("widget", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="visitor",
            name="challenge",
            field=models.ForeignKey(null=True, on_delete=models.SET_NULL, to="identity.challenge"),
        ),
        migrations.AddField(
            model_name="visitor", name="proved_again_at", field=models.DateTimeField(null=True)
        ),
    ]
