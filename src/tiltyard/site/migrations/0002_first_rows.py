"""The community's one row, and a game to begin with."""

from typing import Any

from django.db import migrations


def add(apps: Any, schema_editor: Any) -> None:
    apps.get_model("site", "Community").objects.create(pk=1)
    apps.get_model("site", "Title").objects.create(name="Chess")


class Migration(migrations.Migration):
    dependencies = [("site", "0001_initial")]
    operations = [migrations.RunPython(add)]
