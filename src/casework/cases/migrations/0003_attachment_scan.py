from django.db import migrations

import casework.tenants.sealed


class Migration(migrations.Migration):
    dependencies = [("cases", "0002_conversation_dialogue")]

    operations = [
        migrations.AddField(
            model_name="attachment",
            name="scan",
            field=casework.tenants.sealed.Sealed(default=None, null=True),
        ),
    ]
