"""Release 1.0.0 stored control characters in names."""

from itertools import count

from django.db import migrations

from league.core.rules.names import INVISIBLE, tidy

# Each column, and whether a league may have a name in it only once.
NAMES = (
    ("core.League", "name", False),
    ("core.User", "name", False),
    ("teams.Team", "name", True),
    ("teams.Team", "coach_name", False),
    ("teams.Player", "name", False),
    ("pitches.Ground", "name", True),
    ("matches.Season", "name", True),
)


def tidy_names(apps, editor):
    for label, column, unique in NAMES:
        model = apps.get_model(label)
        longest = model._meta.get_field(column).max_length
        names = model.objects.order_by("pk").values_list("pk", column)
        for pk, name in [row for row in names.iterator() if INVISIBLE.search(row[1])]:
            row = model.objects.filter(pk=pk)
            name = tidy(name) or ("" if model._meta.get_field(column).blank else "Unnamed")
            if unique:
                others = model.objects.filter(league__in=row.values("league"))
                taken = {each.casefold() for each in others.values_list(column, flat=True)}
                numbered = (f"{name[: longest - 5]} {n}" if n > 1 else name for n in count(1))
                name = next(each for each in numbered if each.casefold() not in taken)
            row.update(**{column: name})
    seasons = apps.get_model("matches.Season").objects
    for pk, names in seasons.values_list("pk", "division_names"):
        # An archive is migrated before it is vetted, so this may be anything.
        if isinstance(names, list):
            tidied = [INVISIBLE.sub("", name) if isinstance(name, str) else name for name in names]
            seasons.filter(pk=pk).update(division_names=tidied)


class Migration(migrations.Migration):
    dependencies = [
        ("office", "0001_initial"),
        ("matches", "0001_initial"),
        ("pitches", "0001_initial"),
    ]

    operations = [migrations.RunPython(tidy_names, migrations.RunPython.noop)]
