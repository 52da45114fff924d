"""Tickets, requests for byes, and the tickets on which results rest."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0020_webhooks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="receipt",
            name="account",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="receipts",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("watch", "Watch"),
                            ("scorer", "Scorer"),
                            ("player", "Player"),
                            ("join", "Join"),
                            ("applicant", "Applicant"),
                        ],
                        max_length=16,
                    ),
                ),
                ("secret", models.CharField(max_length=32, unique=True)),
                ("revoked", models.BooleanField(default=False)),
                ("label", models.TextField(blank=True, default="")),
                ("court", models.TextField(blank=True, default="")),
                ("details", models.JSONField(null=True)),
                (
                    "entry",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ticket",
                        to="site.entry",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tickets",
                        to="site.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="report_ticket",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="site.ticket"
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="ticket",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="site.ticket"
            ),
        ),
        migrations.CreateModel(
            name="ByeRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveIntegerField()),
                ("declined", models.BooleanField(default=False)),
                (
                    "entry",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bye_requests",
                        to="site.entry",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("entry", "round"), name="one_bye_request_a_round")
                ],
            },
        ),
    ]
