import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0006_market"),
    ]

    operations = [
        migrations.AddField(
            model_name="formula",
            name="w",
            field=models.PositiveSmallIntegerField(default=10),
        ),
        migrations.AddField(
            model_name="game",
            name="points",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="guest",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="seat",
            name="objection",
            field=models.TextField(null=True),
        ),
        migrations.CreateModel(
            name="Recorded",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32, null=True)),
                ("recorded_at", models.DateTimeField()),
                ("revision", models.PositiveIntegerField(default=0)),
                ("rated", models.BooleanField(default=True)),
                ("hidden", models.BooleanField(default=False)),
                ("disputed", models.BooleanField(default=False)),
                ("ruled", models.BooleanField(default=False)),
                ("table", models.CharField(blank=True, max_length=32)),
                (
                    "by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="recorded",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="recorded", to="site.game"
                    ),
                ),
                (
                    "title",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="recorded", to="site.title"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="recorded",
                        to="site.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                ("players", models.JSONField()),
                ("seen", models.JSONField(default=list, null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="site.tournament",
                    ),
                ),
                (
                    "recorded",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attachments",
                        to="site.recorded",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="recorded",
            index=models.Index(
                condition=models.Q(("disputed", True)), fields=["tournament"], name="in_dispute"
            ),
        ),
        migrations.AddConstraint(
            model_name="recorded",
            constraint=models.UniqueConstraint(fields=("by", "key"), name="one_game_of_a_sender_and_key"),
        ),
        migrations.AddIndex(
            model_name="attachment",
            index=models.Index(fields=["tournament", "name"], name="attachments_by_name"),
        ),
    ]
