"""A sheet's players held against a rulebook. The sheet wins, and each difference is said."""

import re
from collections import Counter
from copy import deepcopy

from league.core.rules.terms import race_name, term
from league.core.rules.translation import gettext as _
from league.core.rules.words import listed
from league.imports.reading import values
from league.imports.reading.careers import GIFT, ImportedPlayer, gains_of, settle_career
from league.imports.reading.findings import Findings, quoted
from league.imports.reading.other_names import find_position, find_skill, split_skills
from league.imports.reading.players import SheetPlayer
from league.imports.reading.rosters import SheetTeam
from league.imports.reading.text import squash
from league.imports.reading.vocabulary import vocabulary
from league.rulebooks.rules.base import STAT_NAMES, STATS
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import EDITIONS, EditionName
from league.rulebooks.rules.rosters import Position, Race, base_skill
from league.teams.rules.value import MOST_PLAYERS

_STAT = "|".join(STAT_NAMES)
STAT_CHANGE = re.compile(rf"([+-]) ?([12])? ?({_STAT})|({_STAT}) ?([+-]) ?([12])?", re.I)
JOURNEYMAN = re.compile(r"\(?journey(wo)?man\)?", re.IGNORECASE)
MARKS = vocabulary("marks")
# Only with no figure beside them.
SHORT_MARKS = {"m": "missing", "d": "dead"}
MOST_SKILLS = 30


def other_edition(
    team: SheetTeam, race: Race | None, rules: Rules
) -> tuple[EditionName, SheetPlayer] | None:
    """The edition whose stats the sheet has, if not the league's, and a player who shows it."""
    stated = [player for player in team.players if {"ag", "av"} <= set(player.figures)]
    telling = [p for p in team.players if "pa" in p.figures or p.figures.get("spp_spent")]
    has_passing = bool(telling)
    if race and not has_passing and not any(player.in_targets for player in stated):
        # Bare figures with no PA may still be target numbers. Then they fit the positions.
        telling = [player for player in stated if not _fits(player, race)]
        if len(telling) <= len(stated) / 2:
            return None
    if not telling or rules.words.has("passing") == has_passing:
        return None
    return next(n for n, each in EDITIONS.items() if each.has("passing") == has_passing), telling[0]


def _fits(player: SheetPlayer, race: Race) -> bool:
    usual = find_position(player.position, race)
    return bool(usual and (usual.ag, usual.av) == (player.figures["ag"], player.figures["av"]))


def likely_races(team: SheetTeam, rules: Rules) -> list[Race]:
    """The races that best fit the positions and stats of a sheet that names none."""

    def fit(race: Race) -> int:
        total = 0
        for player in team.players[:40]:
            position = find_position(player.position, race)
            if not position:
                return 0
            same = sum(player.figures.get(stat) == getattr(position, stat) for stat in STATS)
            has_its_skills = set(position.skills) <= set(player.skills)
            has_its_cost = player.figures.get("value") == position.cost
            total += 1 + same + [has_its_skills, has_its_cost].count(True)
        return total

    fits = {race.name: fit(race) for race in rules.races}
    return [race for race in rules.races if 0 < fits[race.name] == max(fits.values())]


def recruits_of(team: SheetTeam, race: Race, rules: Rules, found: Findings) -> list[ImportedPlayer]:
    taken = {player.number for player in team.players}
    free = (number for number in range(1, 100) if number not in taken)
    recruits: list[ImportedPlayer] = []
    worn: dict[int, str] = {}
    if not any(player.profile for player in team.players):
        # Nothing then shows which edition the sheet is of.
        note = _("No stats are given, so those of the league's edition are used (%(edition)s).")
        found.note(team.name, note % {"edition": rules.words.title})
    # Copies, since a reading is shown as it was, and may be carried out again.
    for player in deepcopy(team.players):
        _take_notation(player, rules, found)
        position = _position(player, race, found)
        if not position:
            continue
        number = player.number or next(free, 99)
        # In English, so that the same sheet finds the same players whoever sends it again.
        name = player.name or f"{position.name} {number}"[-60:]
        recruit = ImportedPlayer(player.where, number, name, position, [], player.figures)
        _take_skills(recruit, player, position in race.journeyman_positions, rules, found)
        if recruit.active and worn.setdefault(number, player.where) != player.where:
            problem = _("Another player also has number %(number)s (%(place)s).")
            found.problem(player.where, problem % {"number": number, "place": worn[number]})
        recruits.append(recruit)
    _settle_careers(recruits, race.marks(team.home_league, team.patron), rules, found)
    _note_limits(team, race, recruits, rules, found)
    return recruits


def _take_notation(player: SheetPlayer, rules: Rules, found: Findings) -> None:
    figures = player.figures
    if player.in_targets and not rules.words.stat("ag").suffix:
        for stat in player.in_targets:
            plain = 6 - figures[stat] if stat == "ag" else figures[stat] - 1
            figures[stat] = min(max(plain, 1), 10)
        meant = listed(
            f"{rules.words.stat(stat).short} {figures[stat]}" for stat in player.in_targets
        )
        found.note(
            player.where,
            _("A later edition's target numbers are read as %(stats)s.") % {"stats": meant},
        )
    for stat, rule in rules.words.stats.items():
        if not rule.lowest <= figures.get(stat, rule.lowest) <= rule.highest:
            problem = _("%(stat)s %(figure)s is not from %(lowest)s to %(highest)s.") % {
                "stat": rule.short,
                "figure": figures[stat],
                "lowest": rule.write(rule.lowest),
                "highest": rule.write(rule.highest),
            }
            found.problem(player.where, problem)


def _position(player: SheetPlayer, race: Race, found: Findings) -> Position | None:
    title = JOURNEYMAN.sub("", player.position).strip()
    if title != player.position:
        player.figures["journeyman"] = 1
    position = find_position(title, race) if title else race.journeyman_positions[0]
    if position:
        if squash(title) not in (squash(position.name), squash(term(position.name))):
            note = _("%(text)s is read as %(position)s.")
            found.note(
                player.where,
                note % {"text": quoted(player.position), "position": term(position.name)},
            )
        return position
    unknown = _("%(text)s is not a position of %(race)s teams.") % {
        "text": quoted(title),
        "race": race_name(race.name),
    }
    if not {*STATS, "value"} <= set(player.figures):
        known = _("They have %(positions)s.") % {
            "positions": listed(term(each.name) for each in race.positions)
        }
        found.problem(player.where, f"{unknown} {known}")
        return None
    kept = _("It is kept as the sheet has it, with access to General skills.")
    found.note(player.where, f"{unknown} {kept}")
    ma, st, ag, av = (player.figures[stat] for stat in STATS)
    cost, pa = player.figures["value"], player.figures.get("pa")
    return Position(title, 0, cost, ma, st, ag, av, normal=("General",), pa=pa)


def _change(text: str, rules: Rules) -> dict[str, int]:
    """What "+MA", "2 NI", "Smashed Knee" or "Neck Injury (-AG)" does. Empty for anything else."""
    name, _, remark = values.plain(text).removesuffix(")").partition("(")
    rows = (*rules.casualties, *rules.lasting_injuries)
    row = next((row for row in rows if squash(row.name) == squash(name)), None)
    # An injury's name does not say that it is the latest, so it makes nobody miss a match.
    harm = {"niggles": int(row.niggle), "dead": int(row.dead), row.loses or "": -1} if row else {}
    for said in (name.strip(), remark):
        mark = MARKS.get(re.sub(r"\d", "", squash(said))) or SHORT_MARKS.get(squash(said))
        if stat := STAT_CHANGE.fullmatch(said):
            by = int(f"{stat[1] or stat[5]}{stat[2] or stat[6] or 1}")
            return {(stat[3] or stat[4]).lower(): by}
        if mark == "niggles":
            return {mark: int(next(iter(re.findall(r"\d", text)), 1))}
        if mark:
            return {**harm, mark: 1}
    return harm


def _take_skills(
    recruit: ImportedPlayer, player: SheetPlayer, may_be_lent: bool, rules: Rules, found: Findings
) -> None:
    """Sheets list stat changes and injuries among the skills, and some only what was learned."""
    figures, born = recruit.figures, recruit.position.skills
    changes: Counter[str] = Counter()
    if len(entries := player.skills + player.injuries) > MOST_SKILLS:
        problem = _("A player can have at most %(most)s skills and injuries.")
        found.problem(player.where, problem % {"most": MOST_SKILLS})
    for text in entries[:MOST_SKILLS]:
        if harm := _change(text, rules):
            changes.update(harm)
        elif skill := find_skill(text, rules) or (GIFT if squash(text) == GIFT.lower() else None):
            recruit.skills.append(skill)
        elif several := split_skills(text, rules):
            recruit.skills += several
        elif text in player.injuries:
            note = _("%(text)s is not an injury in these rules, and is left out.")
            found.note(player.where, note % {"text": quoted(text)})
        else:
            with found.at(player.where):
                recruit.skills.append(values.name(text))
                note = _("%(text)s is not a skill in these rules. It is kept as one.")
                found.note(player.where, note % {"text": quoted(text)})
    figures.update({state: 1 for state in ("missing", "dead") if changes[state]})
    figures.setdefault("niggles", changes["niggles"])
    for stat, rule in rules.words.stats.items():
        if usual := getattr(recruit.position, stat):
            changed = min(max(usual + changes[stat] * rule.better, rule.lowest), rule.highest)
            if figures.setdefault(stat, changed) != usual:
                note = _(
                    "%(player)s has %(stat)s %(figure)s, not %(usual)s. The sheet's figure is kept."
                ) % {
                    "player": recruit.name,
                    "stat": rule.short,
                    "figure": rule.write(figures[stat]),
                    "usual": rule.write(usual),
                }
                found.note(player.where, note)
    # A bare "Loner" is the one that he was born with, whatever its figure.
    own = {base_skill(skill): skill for skill in (rules.words.loner, *born)}
    recruit.skills = [own.get(skill, skill) for skill in recruit.skills]
    lacking = [skill for skill in born if base_skill(skill) not in map(base_skill, recruit.skills)]
    if len(lacking) == len(born):
        recruit.skills += born
    elif lacking:
        note = _("%(player)s lacks his position's %(skills)s. The sheet's skills are kept.")
        found.note(
            player.where, note % {"player": recruit.name, "skills": listed(map(term, lacking))}
        )
    has_gained_loner = own["Loner"] in set(recruit.skills) - set(born)
    if may_be_lent and has_gained_loner and "journeyman" not in figures:
        note = _("%(player)s has %(skill)s, so he is imported as a journeyman.")
        found.note(player.where, note % {"player": recruit.name, "skill": term("Loner")})
        figures["journeyman"] = 1
    if figures.get("journeyman"):
        recruit.skills.append(own["Loner"])
    recruit.skills = list(dict.fromkeys(recruit.skills))


def _settle_careers(
    recruits: list[ImportedPlayer], marks: frozenset[str], rules: Rules, found: Findings
) -> None:
    captains = [rule.captain_skill for rule in rules.team_rules_of(marks) if rule.captain_skill]
    for recruit in recruits:
        gains, position = gains_of(recruit, rules), recruit.position
        if recruit.active and set(captains) & set(recruit.skills) and not position.big_guy:
            paid_for = gains_of(recruit, rules, *captains)
            worth = position.cost + sum(gain.gold for gain in paid_for)
            if recruit.figures.get("value", worth) == worth:
                note = _("%(player)s is imported as the Team Captain.")
                found.note(recruit.where, note % {"player": recruit.name})
                recruit.figures["captain"], gains, captains = 1, paid_for, []
        settle_career(recruit, gains if position.most else [], marks, rules, found)


def _note_limits(
    team: SheetTeam, race: Race, recruits: list[ImportedPlayer], rules: Rules, found: Findings
) -> None:
    signed = [each for each in recruits if each.active and not each.figures.get("journeyman")]
    positions = Counter(each.position for each in signed if each.position.most)
    for count, what, most in (
        (len(signed), _("Players"), MOST_PLAYERS),
        *((n, term(each.name), each.most) for each, n in positions.items()),
        (team.accounts.get("rerolls", 0), _("Re-rolls"), rules.limits.rerolls),
    ):
        if count > most:
            note = _(
                "%(label)s: the sheet has %(number)s, and the rules allow %(most)s. All are kept."
            )
            found.note(team.name, note % {"label": what, "number": count, "most": most})
    if team.accounts.get("apothecary") and not race.apothecary:
        note = _("%(race)s teams cannot hire an apothecary. The sheet's is kept.")
        found.note(team.name, note % {"race": race_name(race.name)})
