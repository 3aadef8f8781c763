"""What the shipped rules have gained since a league took its copy of them."""

from msgspec.structs import replace

from league.core.rules.translation import gettext as _
from league.rulebooks.rules.book import Rules, default_rules


def shipped_for(rules: Rules) -> Rules:
    """The default rules that these began from."""
    return default_rules(rules.edition, rules.tables if rules.words.has("book_tables") else "house")


def missing_from(rules: Rules) -> list[str]:
    """What a league can be offered: only what it lacks."""
    offered = with_additions(rules)
    gains = {
        _("the star players"): offered.stars != rules.stars,
        _("reminders of what skills do"): offered.skills != rules.skills,
        _("climates"): offered.climates != rules.climates,
        _("prices for preparing a pitch"): offered.prices != rules.prices,
    }
    return [name for name, gained in gains.items() if gained]


def with_additions(rules: Rules) -> Rules:
    shipped = shipped_for(rules)
    # Climates name the kinds of weather, which the league may have renamed or removed.
    named = {row.weather for climate in shipped.climates for row in climate.rows}
    if not rules.climates and named <= {row.name for row in rules.weather.rows}:
        rules = replace(rules, climates=shipped.climates)
    if not rules.prices.prepare_levels:
        price, levels = shipped.prices.prepare, shipped.prices.prepare_levels
        rules = replace(rules, prices=replace(rules.prices, prepare=price, prepare_levels=levels))
    if not rules.stars:
        # The league may have removed a skill, and the list must not make its rules unplayable.
        stars = (replace(s, skills=tuple(filter(rules.skill, s.skills))) for s in shipped.stars)
        rules = replace(rules, stars=tuple(stars))
    skills = (
        replace(s, reminder=s.reminder or shipped.stored_reminder(s.name)) for s in rules.skills
    )
    return replace(rules, skills=tuple(skills))


def usual_for(rules: Rules) -> Rules:
    """The default rules to compare these with. To lack an addition is no change of the league's."""
    usual = shipped_for(rules)
    if not rules.climates:
        usual = replace(usual, climates=())
    if not rules.prices.prepare_levels:
        usual = replace(usual, prices=replace(usual.prices, prepare=None, prepare_levels=0))
    if not rules.stars:
        usual = replace(usual, stars=())
    # A reminder is no rule, and ours are worded differently from release to release.
    skills = (replace(each, reminder=rules.stored_reminder(each.name)) for each in usual.skills)
    return replace(usual, skills=tuple(skills))
