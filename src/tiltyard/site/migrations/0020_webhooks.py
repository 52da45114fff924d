"""Webhooks, their messages in the outbox, and a tournament's last alert."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0019_pairs_and_sports"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament", name="last_alert", field=models.PositiveIntegerField(default=0)
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.TextField()),
                (
                    "shape",
                    models.CharField(
                        choices=[("json", "Json"), ("discord", "Discord")], default="json", max_length=8
                    ),
                ),
                ("secret", models.TextField()),
                ("topics", models.JSONField(default=list)),
                ("private_too", models.BooleanField(default=False)),
                ("language", models.CharField(max_length=16)),
                ("active", models.BooleanField(default=True)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("body", models.TextField()),
                ("written_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("sent", "Sent"),
                            ("failed", "Failed"),
                            ("kept", "Kept"),
                        ],
                        max_length=8,
                    ),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("in_hand", models.BooleanField(default=False)),
                ("error", models.TextField(blank=True)),
                ("message_id", models.CharField(max_length=40)),
                ("topic", models.CharField(max_length=32)),
                ("players", models.JSONField(default=list)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="site.tournament"
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="site.webhook",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["webhook", "state", "id"], name="deliveries_in_order")],
            },
        ),
    ]
