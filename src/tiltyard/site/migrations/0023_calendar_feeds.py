from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0022_round_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="account",
            name="calendar_secret",
            field=models.CharField(max_length=32, null=True, unique=True),
        ),
    ]
