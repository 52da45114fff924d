"""Knockouts whose final is won while third place is unplayed now have a champion.

They are marked as due, so that the next tick gives their medals, pays their market and drops their deadline.
"""

from typing import Any

from django.db import migrations
from django.db.models import F
from django.utils import timezone


def wake(apps: Any, schema_editor: Any) -> None:
    running = apps.get_model("site", "Tournament").objects.filter(kind="knockout", phase="running")
    won = running.filter(games__key__startswith="Fg", games__status="decided")
    waiting = won.filter(games__key__startswith="3rdg", games__status="open")
    waiting.update(next_deadline=timezone.now(), revision=F("revision") + 1)


class Migration(migrations.Migration):
    dependencies = [("site", "0012_erase_old_mail")]
    operations = [migrations.RunPython(wake)]
