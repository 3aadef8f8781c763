"""What applies now: weather, pitch and kick-off merged by what a coach is about to do."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed, signed
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.traits import TOPICS, Modifier, Reminder, SkillChange, Topic
from matches.rules.log.state import Bench, State
from matches.rules.play.conditions import InForce, in_force
from matches.rules.play.table import labelled, of_team
from matches.rules.sides import SIDES


class Advice(NamedTuple):
    heading: str
    # Where it comes from, or the sum behind a modifier.
    detail: str
    fresh: bool = False
    # The skill that it gives or takes away, if any.
    skill: str = ""


def applies_now(state: State, rules: Rules, before: State | None = None) -> list[Advice]:
    """Lines that `before` lacks are marked fresh."""
    lines = list(_lines(state, rules))
    old = set(_lines(before, rules) if before else lines)
    return [line._replace(fresh=line not in old) for line in lines]


def standing_rules(state: State, rules: Rules) -> list[Advice]:
    """What holds for a team in every match, and so is no news."""
    return [line for side in SIDES for line in _team_rules(state[side], rules)]


def _lines(state: State, rules: Rules) -> Iterator[Advice]:
    found = [*in_force(state, rules), *_hired(state, rules)]
    for note in state.live_notes:
        if isinstance(note.trait, Modifier):
            source = _("%(source)s, first turn only:") % {"source": term(note.source)}
            found.append(InForce(source, note.trait))
        else:
            yield Advice(term(note.trait.text), term(note.source))
    yield from _from_the_match(state, rules)
    by_topic: dict[Topic, list[InForce]] = defaultdict(list)
    for each in found:
        by_topic[each.trait.topic].append(each)
    if by_topic["catch_bounce"]:
        by_topic["catch_bounce"] += [e for e in by_topic["catch"] if isinstance(e.trait, Modifier)]
    for topic, label in TOPICS.items():
        yield from _on_topic(label, by_topic[topic])


def _hired(state: State, rules: Rules) -> Iterator[InForce]:
    """Prayers, and the inducements that last the match and that the coaches must play."""
    lasting = {each.name: each.text for each in rules.inducements if each.gives == "referee"}
    for bench in (state[side] for side in SIDES):
        for prayer in bench.prayers:
            if prayer.reminder:
                source = _("%(prayer)s, a prayer of %(team)s")
                source %= {"prayer": term(prayer.name), "team": bench.name}
                yield InForce(source, prayer.reminder)
        for name in (each.name for each in bench.hired if each.gives == "referee"):
            source = _("%(name)s, hired by %(team)s") % {"name": term(name), "team": bench.name}
            yield InForce(source, Reminder("referee", lasting[name]))


def _team_rules(bench: Bench, rules: Rules) -> Iterator[Advice]:
    """The team rules that the coaches play at the table, for as long as they can."""
    captains = [person.label for person in bench.still_in(bench.people) if person.captain]
    for rule in rules.team_rules_of(bench.sheet.marks):
        if rule.text and (captains or not rule.captain_skill):
            who = of_team(listed(captains), bench.name) if rule.captain_skill else bench.name
            yield Advice(labelled(term(rule.name), who), term(rule.text).removesuffix("."))


def _on_topic(label: str, found: list[InForce]) -> Iterator[Advice]:
    amounts = [
        (each.source, each.trait.amount) for each in found if isinstance(each.trait, Modifier)
    ]
    if amounts:
        total = sum(amount for _source, amount in amounts)
        parts = ", ".join(f"{source} {signed(amount)}" for source, amount in amounts)
        unchanged = _("%(topic)s unchanged") % {"topic": label}
        yield Advice(f"{label} {signed(total)}" if total else unchanged, parts)
    sources: dict[str, list[str]] = defaultdict(list)
    for each in found:
        if not isinstance(each.trait, Modifier):
            sources[each.trait.text].append(each.source)
    skills = {e.trait.text: e.trait.skill for e in found if isinstance(e.trait, SkillChange)}
    for text, names in sources.items():
        yield Advice(term(text), ", ".join(names), skill=skills.get(text, ""))


def _from_the_match(state: State, rules: Rules) -> Iterator[Advice]:
    if state.referee_due:
        names = listed(state[side].name for side in state.referee_due)
        detail = _("no referee until the next kick-off; he will favour %(teams)s")
        yield Advice(_("Nobody is sent off"), detail % {"teams": names})
    elif state.favoured:
        names = listed(state[side].name for side in state.favoured)
        heading = _("No penalty is called against %(teams)s") % {"teams": names}
        yield Advice(heading, _("the new referee, for this half"))
    gods = _("Chaos Gods")
    if state.ball_squig:
        yield Advice(_("The ball is a Ball Squig"), gods)
    if state.gift:
        heading = _("The loser may take %(gold)s gold at the end of the match")
        yield Advice(heading % {"gold": gold(state.gift)}, gods)
    for side in SIDES:
        bench = state[side]
        for deck in dict.fromkeys(bench.cards):
            heading = _("%(team)s may draw a %(deck)s card")
            yield Advice(heading % {"team": bench.name, "deck": term(deck)}, gods)
        pairs = zip(bench.sheet.people, bench.people, strict=True)
        for was, now in {
            was.position: (was, now) for was, now in pairs if was.position != now.position
        }.values():
            positions = {"position": term(was.position), "into": term(now.position)}
            yield Advice(
                _("Every %(position)s of %(team)s is a %(into)s")
                % {"team": bench.name, **positions},
                ", ".join(f"{stat.name} {value}" for stat, value in rules.words.profile(now)),
            )
