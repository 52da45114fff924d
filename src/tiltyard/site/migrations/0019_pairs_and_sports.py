"""An entry for each person of a pair, invitations to partners, and a title's sport."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0018_club"),
    ]

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("declined", models.BooleanField(default=False)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="entry",
            name="one_entry_of_a_player",
        ),
        migrations.AddField(
            model_name="entry",
            name="person",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="title",
            name="sport",
            field=models.CharField(default="chess", max_length=32),
        ),
        migrations.AddField(
            model_name="tournament",
            name="pairs",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("tournament", "player", "person"), name="one_entry_of_a_person"
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="partner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="sender",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations_sent",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="site.tournament",
            ),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.UniqueConstraint(
                fields=("tournament", "sender", "partner"), name="one_invitation_each"
            ),
        ),
    ]
