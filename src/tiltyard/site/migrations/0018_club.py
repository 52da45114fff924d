"""The club's welcome, colour and logo, its first steps, and each running tournament's leaders."""

from typing import Any

from django.db import migrations, models


def hide_first_steps(apps: Any, schema_editor: Any) -> None:
    """A site that already has tournaments is not new."""
    if apps.get_model("site", "Tournament").objects.exists():
        apps.get_model("site", "Community").objects.update(first_steps_hidden=True)


class Migration(migrations.Migration):
    dependencies = [("site", "0017_recorded_digest")]
    operations = [
        migrations.CreateModel(
            "Logo",
            [
                ("digest", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("media_type", models.CharField(max_length=16)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.AddField("community", "welcome", models.TextField(blank=True, default="")),
        migrations.AddField("community", "accent", models.CharField(blank=True, default="", max_length=7)),
        migrations.AddField("community", "logo", models.CharField(blank=True, default="", max_length=16)),
        migrations.AddField("community", "first_steps_hidden", models.BooleanField(default=False)),
        migrations.AddField("tournament", "leaders", models.JSONField(default=list)),
        migrations.AddField("tournament", "leaders_version", models.PositiveIntegerField(default=0)),
        migrations.RunPython(hide_first_steps, migrations.RunPython.noop),
    ]
