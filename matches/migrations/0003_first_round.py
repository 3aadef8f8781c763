from django.db import migrations, models
from django.db.models import Min, OuterRef, Q, Subquery


def find_late_entries(apps, editor):
    """A round robin gives every team that it draws a match by round 2."""
    entries, matches = (apps.get_model("matches", name).objects for name in ("Entry", "Match"))
    own = matches.filter(
        Q(home=OuterRef("team")) | Q(away=OuterRef("team")), season=OuterRef("season"), stage="league"
    )
    first = Subquery(own.values("season").annotate(first=Min("round")).values("first"))
    entries.alias(first=first).filter(first__gt=2).update(first_round=first)


class Migration(migrations.Migration):

    dependencies = [
        ('matches', '0002_real_dice'),
    ]

    operations = [
        migrations.AddField(
            model_name='entry',
            name='first_round',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.RunPython(find_late_entries, migrations.RunPython.noop),
    ]
