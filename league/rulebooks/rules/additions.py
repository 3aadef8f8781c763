"""What the shipped rules have gained since a league took its copy of them."""

from msgspec.structs import replace

from league.rulebooks.rules.book import Rules, default_rules


def _has_reminders(rules: Rules) -> bool:
    return any(skill.reminder for skill in rules.skills)


def missing_from(rules: Rules) -> list[str]:
    """What a league can be offered: only that of which it has none."""
    offered = with_additions(rules)
    gains = {
        "the star players": offered.stars != rules.stars,
        "reminders of what skills do": offered.skills != rules.skills,
    }
    return [name for name, gained in gains.items() if gained]


def with_additions(rules: Rules) -> Rules:
    shipped = default_rules(rules.edition)
    if not rules.stars:
        # The league may have removed a skill, and the list must not make its rules unplayable.
        stars = (replace(s, skills=tuple(filter(rules.skill, s.skills))) for s in shipped.stars)
        rules = replace(rules, stars=tuple(stars))
    if not _has_reminders(rules):
        skills = (replace(each, reminder=shipped.reminder(each.name)) for each in rules.skills)
        rules = replace(rules, skills=tuple(skills))
    return rules


def usual_for(rules: Rules) -> Rules:
    """The default rules to compare these with. To lack an addition is no change of the league's."""
    usual = default_rules(rules.edition)
    if not rules.stars:
        usual = replace(usual, stars=())
    if not _has_reminders(rules):
        usual = replace(usual, skills=tuple(replace(each, reminder="") for each in usual.skills))
    return usual
