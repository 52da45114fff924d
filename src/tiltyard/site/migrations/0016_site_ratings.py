"""Mark the ratings that members brought from the site's own lists, so that no report to FIDE holds them."""

import json
from typing import Any

from django.db import migrations

from tiltyard.core.players import Player
from tiltyard.files.record.document import step_shape
from tiltyard.files.record.shapes import shape_of
from tiltyard.files.record.site_ratings import unmarked_site_ratings
from tiltyard.formats.registry import FORMATS


def mark_site_ratings(apps: Any, schema_editor: Any) -> None:
    entries, steps = (apps.get_model("site", name).objects for name in ("Entry", "Step"))
    rated = entries.filter(details__has_key="rating")
    # An entry says that its member joined. The steps say whether anybody has given them a rating since.
    edits = steps.filter(line__contains='"DetailsChanged"').values_list("tournament", "line")
    given = {
        (tournament, fact.get("player"))
        for tournament, line in edits.iterator()
        for fact in json.loads(line)["facts"]
        if "rating" in fact.get("fields", ())
    }
    joined = rated.filter(joined=True).values_list("id", "tournament", "player")
    marked = [id_ for id_, tournament, player in joined.iterator() if (tournament, player) not in given]
    # An upload may have come from another site, which only its steps can show.
    uploads = apps.get_model("site", "Tournament").objects.filter(uploaded=True)
    for tournament, kind in uploads.values_list("id", "kind"):
        own = {entry.player: entry for entry in rated.filter(tournament=tournament)}
        lines = steps.filter(tournament=tournament).order_by("number").values_list("line", "by")
        found = unmarked_site_ratings(
            {player: shape_of(Player).read(entry.details) for player, entry in own.items()},
            [step_shape(FORMATS[kind]).read(json.loads(line) | {"by": by}) for line, by in lines],
        )
        marked += [own[player].pk for player in found]
    for start in range(0, len(marked), 500):
        rows = list(entries.filter(pk__in=marked[start : start + 500]))
        for row in rows:
            row.details["site_rating"] = True
        entries.bulk_update(rows, ["details"])


class Migration(migrations.Migration):
    dependencies = [("site", "0015_audiences")]
    operations = [migrations.RunPython(mark_site_ratings)]
