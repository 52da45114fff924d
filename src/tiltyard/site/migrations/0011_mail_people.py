"""Whom each mail is to and from, and whose fault it is if it fails."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0010_links_and_appeals"),
    ]

    operations = [
        migrations.AddField(
            model_name="mail",
            name="in_hand",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="mail",
            name="is_news",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="mail",
            name="reader",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="mail",
            name="senders_fault",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="mail",
            name="tournament",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="site.tournament",
            ),
        ),
        migrations.AddField(
            model_name="mail",
            name="writer",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
