"""Bao as a title. One that the administrator has added already becomes playable."""

from typing import Any

from django.db import migrations


def add(apps: Any, schema_editor: Any) -> None:
    titles = apps.get_model("site", "Title").objects
    if not titles.filter(name__iexact="Bao").update(plays="bao"):
        titles.create(name="Bao", plays="bao")


class Migration(migrations.Migration):
    dependencies = [("site", "0003_online_games")]
    operations = [migrations.RunPython(add)]
