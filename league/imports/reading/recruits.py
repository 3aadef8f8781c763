"""A sheet's players held against a rulebook. The sheet wins, and each difference is said."""

import re
from collections import Counter
from dataclasses import dataclass

from league.core.rules.words import counted, gold, listed
from league.imports.reading import values
from league.imports.reading.findings import Findings, quoted
from league.imports.reading.other_names import find_position, find_skill, split_skills
from league.imports.reading.players import SheetPlayer
from league.imports.reading.rosters import SheetTeam
from league.imports.reading.text import squash, words
from league.rulebooks.rules.base import STATS
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race
from league.teams.rules.careers import improvements_earned, stat_value
from league.teams.rules.shop import MOST_REROLLS
from league.teams.rules.value import MOST_PLAYERS

DEEDS = ("completions", "touchdowns", "interceptions", "casualties", "mvps")
STAT_CHANGE = re.compile(r"([+-]) ?([12])? ?(ma|st|ag|av)|(ma|st|ag|av) ?([+-]) ?([12])?", re.I)
JOURNEYMAN = re.compile(r"\(?journey(wo)?man\)?", re.IGNORECASE)
MARKS = {"mng": "missing", "m": "missing", "missnextgame": "missing", "dead": "dead"}
NIGGLES = {"n", "ni", "niggle", "niggling", "nigglinginjury"}
# The Chaos Gods give it, so it is no improvement and adds no value.
GIFT = "Spikes"
MOST_SKILLS = 30


@dataclass
class Recruit:
    number: int
    name: str
    position: Position
    skills: list[str]
    # Every account that is to be set.
    figures: dict[str, int]

    @property
    def active(self) -> bool:
        return not (self.figures.get("dead") or self.figures.get("gone"))


def likely_races(team: SheetTeam, rules: Rules) -> list[Race]:
    """The races that best fit the positions and stats of a sheet that names none."""

    def fit(race: Race) -> int:
        total = 0
        for player in team.players[:40]:
            position = find_position(player.position, race)
            if not position:
                return 0
            same = sum(player.figures.get(stat) == getattr(position, stat) for stat in STATS)
            born = set(position.skills) <= set(player.skills)
            total += 1 + same + born + (player.figures.get("value") == position.cost)
        return total

    fits = {race.name: fit(race) for race in rules.races}
    return [race for race in rules.races if 0 < fits[race.name] == max(fits.values())]


def recruits_of(team: SheetTeam, race: Race, rules: Rules, found: Findings) -> list[Recruit]:
    taken = {player.number for player in team.players}
    free = (number for number in range(1, 100) if number not in taken)
    recruits: list[Recruit] = []
    worn: dict[int, str] = {}
    for player in team.players:
        position = _position(player, race, found)
        if not position:
            continue
        number = player.number or next(free, 99)
        recruit = Recruit(
            number, player.name or f"{position.name} {number}"[-60:], position, [], player.figures
        )
        _take_skills(recruit, player, rules, found)
        _settle_career(recruit, player.where, rules, found)
        if recruit.active and worn.setdefault(number, player.where) != player.where:
            found.problem(player.where, f"number {number} is also worn in {worn[number].lower()}.")
        recruits.append(recruit)
    _note_limits(team, race, recruits, found)
    return recruits


def _position(player: SheetPlayer, race: Race, found: Findings) -> Position | None:
    title = JOURNEYMAN.sub("", player.position).strip()
    if title != player.position:
        player.figures["journeyman"] = 1
    position = find_position(title, race) if title else race.journeyman_positions[0]
    if position:
        if squash(position.name) != squash(title):
            found.note(player.where, f"{quoted(player.position)} is read as {position.name}.")
        return position
    unknown = f"{quoted(title)} is not a position of {race.name} teams"
    if not {*STATS, "value"} <= set(player.figures):
        known = listed(position.name for position in race.positions)
        found.problem(player.where, f"{unknown}, which have {known}.")
        return None
    found.note(
        player.where, f"{unknown}. It is kept as the sheet has it, with General skills open."
    )
    ma, st, ag, av = (player.figures[stat] for stat in STATS)
    return Position(title, 0, player.figures["value"], ma, st, ag, av, normal=("General",))


def _take_skills(recruit: Recruit, player: SheetPlayer, rules: Rules, found: Findings) -> None:
    """Sheets list stat changes and injuries among the skills, and some only what was learned."""
    figures, born = recruit.figures, recruit.position.skills
    changes: Counter[str] = Counter()
    if len(player.skills) > MOST_SKILLS:
        found.problem(player.where, f"a player can have at most {MOST_SKILLS} skills.")
    for text in player.skills[:MOST_SKILLS]:
        mark = "".join(word for word in words(text).split() if not word.isdecimal())
        if change := STAT_CHANGE.fullmatch(values.plain(text)):
            amount = int(f"{change[1] or change[5]}{change[2] or change[6] or 1}")
            changes[(change[3] or change[4]).lower()] += amount
        elif mark in MARKS and (len(mark) > 1 or squash(text) == mark):
            figures[MARKS[mark]] = 1
        elif mark in NIGGLES:
            changes["niggles"] += int(next(iter(re.findall(r"\d", text)), 1))
        elif skill := find_skill(text, rules) or (GIFT if mark == GIFT.lower() else None):
            recruit.skills.append(skill)
        elif several := split_skills(text, rules):
            recruit.skills += several
        else:
            with found.at(player.where):
                recruit.skills.append(values.name(text))
                found.note(player.where, f"{quoted(text)} is not a skill here. It is kept as one.")
    figures.setdefault("niggles", changes["niggles"])
    for stat in STATS:
        figures.setdefault(stat, min(max(getattr(recruit.position, stat) + changes[stat], 1), 10))
    lacking = [skill for skill in born if skill not in recruit.skills]
    if len(lacking) == len(born):
        recruit.skills += born
    elif lacking:
        found.note(player.where, f"{recruit.name} lacks his position's {listed(lacking)}. Kept.")
    if figures.get("journeyman"):
        recruit.skills.append("Loner")
    recruit.skills = list(dict.fromkeys(recruit.skills))


def _settle_career(recruit: Recruit, where: str, rules: Rules, found: Findings) -> None:
    figures, position, career = recruit.figures, recruit.position, rules.career
    from_deeds = sum(figures.get(deed, 0) * getattr(career, deed) for deed in DEEDS)
    spp = figures.setdefault("spp", from_deeds)
    if from_deeds not in (0, spp):
        found.note(where, f"{recruit.name} has {spp} SPP, where his deeds give {from_deeds}. Kept.")
    earned = improvements_earned(spp, career)
    if not position.most:
        figures["improvements"] = earned
        return

    gains = _gains(recruit, rules)
    for stat in STATS:
        if (stated := figures[stat]) != (usual := getattr(position, stat)):
            found.note(where, f"{recruit.name} has {stat.upper()} {stated}, not {usual}. Kept.")
    by_rules = position.cost + sum(gains)
    # Sheets count a player who misses the next match as 0, as team value does.
    if not figures.get("value"):
        figures["value"] = by_rules
    elif figures["value"] != by_rules:
        found.note(
            where,
            f"{recruit.name} is worth {gold(figures['value'])}, "
            f"where our rules give {gold(by_rules)}. Kept.",
        )
    # A stat that was raised and then lost to an injury shows only in his value.
    unseen = max(figures["value"] - by_rules, 0) // max(career.ma_value, 1)
    taken = figures["improvements"] = max(len(gains), min(len(gains) + unseen, earned))
    if taken > earned:
        figures["approved"] = taken
        has = counted(taken, "improvement")
        found.note(where, f"{recruit.name} has {has}, where his SPP earn {earned}. Kept.")
    elif taken < earned and recruit.active:
        found.note(where, f"{recruit.name} is owed {counted(earned - taken, 'improvement')}.")


def _gains(recruit: Recruit, rules: Rules) -> list[int]:
    """What each improvement that shows has added to his value."""
    position, career = recruit.position, rules.career
    categories = {skill.name: skill.category for skill in rules.skills}
    given = {*position.skills, GIFT, "Loner"}
    return [
        career.double_skill_value
        if categories.get(skill) in position.double
        else career.normal_skill_value
        for skill in recruit.skills
        if skill not in given
    ] + [
        stat_value(stat, career)
        for stat in STATS
        for _ in range(recruit.figures[stat] - getattr(position, stat))
    ]


def _note_limits(team: SheetTeam, race: Race, recruits: list[Recruit], found: Findings) -> None:
    signed = [each for each in recruits if each.active and not each.figures.get("journeyman")]
    if len(signed) > MOST_PLAYERS:
        found.note(team.name, f"{len(signed)} players, where the rules allow {MOST_PLAYERS}. Kept.")
    for position, count in Counter(each.position for each in signed).items():
        if 0 < position.most < count:
            allowed = f"where the rules allow {position.most}"
            found.note(team.name, f"{count} of the position {position.name}, {allowed}. Kept.")
    if (rerolls := team.accounts.get("rerolls", 0)) > MOST_REROLLS:
        found.note(team.name, f"{rerolls} re-rolls, where the rules allow {MOST_REROLLS}. Kept.")
    if team.accounts.get("apothecary") and not race.apothecary:
        found.note(team.name, f"an apothecary, which {race.name} teams cannot hire. Kept.")
