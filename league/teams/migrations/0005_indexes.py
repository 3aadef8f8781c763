from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0002_people"),
        ("teams", "0004_people"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("dead", False), ("gone", False), ("hired", True)),
                fields=["team"],
                name="players_on_roster",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("dead", True), ("hired", True)),
                fields=["league"],
                name="graves",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["league", "-spp", "id"], name="most_spp"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["league", "-touchdowns", "id"], name="most_touchdowns"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["league", "-casualties", "id"], name="most_casualties"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["league", "-completions", "id"], name="most_completions"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                fields=["league", "-interceptions", "id"], name="most_interceptions"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["league", "-mvps", "id"], name="most_mvps"),
        ),
        migrations.AddIndex(
            model_name="playerentry",
            index=models.Index(
                condition=models.Q(("account", "dead")),
                fields=["league", "effective_at", "id"],
                name="deaths",
            ),
        ),
    ]
