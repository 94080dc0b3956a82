import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.functions.text
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0002_model_calls"),
        ("tenants", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="contact",
            name="names",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=16), default=list, size=None
            ),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(fields=["tenant", "changed_at"], name="case_changed"),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(
                models.F("tenant"),
                django.db.models.functions.text.Lower(
                    models.Func(
                        "subject", models.Value("^.*[-_#]"), models.Value(""), function="regexp_replace"
                    )
                ),
                name="case_subject",
            ),
        ),
        migrations.AddIndex(
            model_name="contact",
            index=django.contrib.postgres.indexes.GinIndex(fields=["names"], name="contact_names"),
        ),
    ]
