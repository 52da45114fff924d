from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("site", "0021_tickets")]

    operations = [
        migrations.AddField("tournament", "draft", models.TextField(blank=True, default="")),
    ]
