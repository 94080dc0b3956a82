from django.db import migrations

import casework.tenants.sealed


class Migration(migrations.Migration):
    dependencies = [("cases", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="conversation",
            name="dialogue",
            field=casework.tenants.sealed.Sealed(default=None, null=True),
        ),
    ]
