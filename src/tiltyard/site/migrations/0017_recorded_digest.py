from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0016_site_ratings"),
    ]

    operations = [
        migrations.AddField(
            model_name="recorded",
            name="digest",
            field=models.CharField(blank=True, default="", max_length=32),
        ),
    ]
