"""Whose disputes about a recorded game have been decided."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("site", "0013_champions_at_once")]
    operations = [
        migrations.AddField(model_name="recorded", name="heard", field=models.JSONField(default=list)),
    ]
