"""Who may see a tournament. Those that exist stay open to anybody."""

from django.db import migrations, models

AUDIENCES = [("anybody", "Anybody"), ("members", "Members"), ("link", "Link")]


class Migration(migrations.Migration):
    dependencies = [("site", "0014_disputes_heard")]
    operations = [
        migrations.AddField(
            "tournament",
            "audience",
            models.CharField(choices=AUDIENCES, db_index=True, default="anybody", max_length=8),
        ),
        migrations.AddField("tournament", "secret", models.CharField(blank=True, default="", max_length=32)),
    ]
