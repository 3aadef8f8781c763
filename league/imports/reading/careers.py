"""A sheet's player as he will be signed, and what his skills and stats say of his career."""

from dataclasses import dataclass
from typing import NamedTuple

from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold
from league.imports.reading.findings import Findings
from league.imports.reading.players import DEEDS
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, base_skill
from league.teams.rules.careers import improvements_earned, stat_value

# The Chaos Gods give it, so it is no improvement and adds no value.
GIFT = "Spikes"


@dataclass
class ImportedPlayer:
    where: str
    number: int
    name: str
    position: Position
    skills: list[str]
    # Every account that is to be set.
    figures: dict[str, int]

    @property
    def active(self) -> bool:
        return not (self.figures.get("dead") or self.figures.get("gone"))


class Gain(NamedTuple):
    gold: int
    # The field of an `Advancement` that prices it, where points are spent.
    way: str


def gains_of(recruit: ImportedPlayer, rules: Rules, *free: str) -> list[Gain]:
    """The improvements that show."""
    position, career, gains = recruit.position, rules.career, []
    given = {*map(base_skill, position.skills), GIFT, "Loner", *free}
    for name in recruit.skills:
        skill = rules.skill(name)
        if base_skill(name) in given or (skill and skill.parameter == "keyword"):
            continue
        elite = career.elite_value if skill and skill.elite else 0
        if skill and skill.category in position.double:
            gains.append(Gain(career.double_skill_value + elite, "chosen_secondary"))
        else:
            gains.append(Gain(career.normal_skill_value + elite, "chosen_primary"))
    for stat, rule in rules.words.stats.items():
        if usual := getattr(position, stat):
            points = (recruit.figures[stat] - usual) * rule.better
            gains += [Gain(stat_value(stat, career), "stat")] * points
    return gains


def settle_career(
    recruit: ImportedPlayer, gains: list[Gain], marks: frozenset[str], rules: Rules, found: Findings
) -> None:
    figures = recruit.figures
    by_rules = recruit.position.cost + sum(gain.gold for gain in gains)
    # Sheets count a player who misses the next match as 0, as team value does.
    figures["value"] = figures.get("value") or by_rules
    said = []
    if (value := figures["value"]) != by_rules:
        said.append(
            _("%(player)s is worth %(value)s, where the rules give %(usual)s. It is kept.")
            % {"player": recruit.name, "value": gold(value), "usual": gold(by_rules)}
        )
    from_deeds = sum(figures.get(deed, 0) * rules.spp_for(deed, marks) for deed in DEEDS)
    if rules.career.advancements:
        said += _by_spending(recruit, gains, from_deeds, rules)
    else:
        # A stat that was raised and then lost to an injury shows only in his value.
        unseen = max(figures["value"] - by_rules, 0) // max(rules.career.ma_value, 1)
        said += _by_thresholds(recruit, len(gains), unseen, from_deeds, rules)
    for text in said:
        found.note(recruit.where, text)


def _by_thresholds(
    recruit: ImportedPlayer, seen: int, unseen: int, from_deeds: int, rules: Rules
) -> list[str]:
    figures, said = recruit.figures, []
    figures.pop("spp_spent", None)
    spp = figures.setdefault("spp", from_deeds)
    if from_deeds not in (0, spp):
        said.append(
            _("%(player)s has %(spp)s SPP, where his record gives %(usual)s. They are kept.")
            % {"player": recruit.name, "spp": spp, "usual": from_deeds}
        )
    earned = improvements_earned(spp, rules.career)
    taken = max(seen, min(seen + unseen, earned)) if recruit.position.most else earned
    figures["improvements"] = taken
    if taken > earned:
        figures["approved"] = taken
        text = ngettext(
            "%(player)s has %(count)s improvement, and his SPP earn %(earned)s. It is kept.",
            "%(player)s has %(count)s improvements, and his SPP earn %(earned)s. They are kept.",
            taken,
        )
        said.append(text % {"player": recruit.name, "count": taken, "earned": earned})
    elif taken < earned and recruit.active:
        owed = earned - taken
        text = ngettext(
            "%(player)s is owed %(count)s improvement.",
            "%(player)s is owed %(count)s improvements.",
            owed,
        )
        said.append(text % {"player": recruit.name, "count": owed})
    return said


def _by_spending(
    recruit: ImportedPlayer, gains: list[Gain], from_deeds: int, rules: Rules
) -> list[str]:
    """Most sheets give the points that are left, and not all that were earned."""
    figures = recruit.figures
    figures["improvements"] = figures["approved"] = len(gains)
    stated = figures.get("spp", from_deeds)
    steps = zip(rules.career.advancements, gains, strict=False)
    price = sum(getattr(step, gain.way) for step, gain in steps)
    if (spent := figures.get("spp_spent")) is not None:
        figures["spp"] = stated if stated >= spent else stated + spent
        return []
    if not gains:
        earned, spent = stated, 0
    elif from_deeds and stated == from_deeds:
        earned, spent = stated, min(price, stated)
    else:
        spent = from_deeds - stated if from_deeds > stated else price
        earned = stated + spent
    figures["spp"], figures["spp_spent"] = earned, spent
    if not gains:
        return []
    text = _("%(player)s is assumed to have spent %(spent)s SPP, and to have %(left)s left.")
    return [text % {"player": recruit.name, "spent": spent, "left": earned - spent}]
