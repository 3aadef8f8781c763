"""The pitches that a competition has to itself, laid new as it needs them."""

from django.utils.translation import gettext as _

from league.core.acting import Act
from matches.models import Competition, OwnPitch
from pitches.actions.grounds import free_names
from pitches.models import Ground


def own_pitches(act: Act, competition: Competition, tables: int) -> list[int | None]:
    """The id of each table's ground, or None where the home team's is used."""
    if not competition.roof:
        return [None] * tables
    laid = dict(competition.pitches.values_list("table", "ground"))
    if new := [table for table in range(1, tables + 1) if table not in laid]:
        pitch = _("%(competition)s Pitch") % {"competition": competition}
        wanted = (f"{pitch} {table}" if competition.is_swiss else pitch for table in new)
        grounds = Ground.objects.bulk_create(
            Ground(league=act.league, name=name, roof=competition.roof, reserved=True)
            for name in free_names(act.league.pk, wanted)
        )
        laid |= {table: ground.pk for table, ground in zip(new, grounds, strict=True)}
        OwnPitch.objects.bulk_create(
            OwnPitch(league=act.league, competition=competition, table=n, ground_id=laid[n])
            for n in new
        )
    return [laid[table] for table in range(1, tables + 1)]
