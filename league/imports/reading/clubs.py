"""What a team has apart from its players, as team sheets and tables of teams state it."""

from collections.abc import Callable
from functools import partial

from league.imports.reading import values
from league.imports.reading.text import vocabulary

CLUB_TITLES = vocabulary(
    team="team teamname name mannschaft mannschaftsname equipe nomequipe nomdelequipe equipo "
    "nombredelequipo nombreequipo",
    race="race teamrace teamtype roster rasse volk raza",
    coach="coach headcoach coachname trainer entraineur entrenador",
    ground="ground homeground stadium stadion stade estadio",
    home_league="league homeleague teamleague",
    patron="patron favouredof favoredof specialrule specialrules",
    treasury="treasury gold cash bank teamkasse kasse tresorerie tresor tesoreria tesoro",
    owed="owed debt",
    fan_factor="fanfactor ff dedicatedfans df fanfaktor treuefans fansdevoues popularite "
    "facteurdepopularite pop factordehinchas hinchas",
    rerolls="rerolls reroll teamrerolls rr wiederholungswurfe trainingsmarken relances "
    "segundasoportunidades",
    cheerleaders="cheerleaders cheerleader pompomgirls animadoras",
    assistant_coaches="assistantcoaches assistantcoach assistants asstcoaches trainerassistenten "
    "assistenten ayudantes ayudantesdelentrenador",
    ex_pro_coaches="exprocoaches expros",
    apothecary="apothecary apothecaries apo sanitater apotheker apothicaire apotecario medico",
    team_value="teamvalue tv ctv teamwert valeurdequipe valeurdelequipe "
    "valordeequipo valordelequipo valoracion",
)
_count = partial(values.whole, most=99)
# The accounts that are no sums of gold, each with its reader.
COUNTS: dict[str, Callable[[str], int | None]] = {
    "fan_factor": _count,
    "rerolls": _count,
    "cheerleaders": _count,
    "assistant_coaches": _count,
    "ex_pro_coaches": _count,
    "apothecary": values.flag,
}
UNITS = {"thousands": "Thousands of gold pieces", "gold": "Gold pieces"}
