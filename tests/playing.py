"""Playing matches in tests, through the real actions."""

from msgspec.structs import replace

from league.core.rules.cup import typed
from matches.actions.play.steps import take_step
from matches.actions.play.undo import undo
from matches.queries.log.events import MatchLog
from matches.queries.play.team_sheets import team_sheet
from matches.rules.editions import match_procedures
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.play.clock import needs_overtime, scoring_turns
from matches.rules.play.guests import star_offers
from matches.rules.play.inducements import bills, offers
from matches.rules.play.spending import spendables, why_not_now
from matches.rules.sides import SIDES, by_side, other
from tests.builders import act_in


class Scripted:
    """A match with strict dice: a roll that is not scripted fails, and so does one left unused.

    Choices take their default unless they are scripted too.
    """

    def __init__(self, match, author=None):
        self.match = match
        self.author = author

    def act(self, **options):
        return act_in(self.match.league, self.author, **options)

    @property
    def log(self):
        self.match.refresh_from_db()
        return MatchLog(self.match.league, self.match)

    @property
    def state(self):
        return self.log.state

    @property
    def said(self):
        """The title and lines of the latest step, as one text."""
        records = [event.record for event in self.log.last_step]
        return " ".join(line for record in records for line in (record.title, *record.lines))

    def step(self, step, **dice):
        before = self.log.match.last_event
        log = take_step(
            self.act(), self.match, step, typed=True, given=typed(dice), take_defaults=True
        )
        waiting = log.pending
        if waiting and not isinstance(waiting.step, steps.Prepare):
            raise AssertionError(f"not scripted: {waiting.question.key}")
        used = {answer.key for event in log.events[before:] for answer in event.record.answers}
        assert set(dice) <= used, f"scripted and not used: {set(dice) - used}"
        return self

    def start(self, kicking="home", **dice):
        """Fair weather unless told otherwise, and no gate."""
        ground = getattr(self.match.home, "ground", None)
        if not dice and (ground is None or ground.roof == "open"):
            dice = {"weather": 7}
        return self.step(steps.Start(kicking, gate=False), **dice)

    def kickoff(self, event=11, **dice):
        return self.step(steps.KickOff(), event=event, **dice)

    def touchdown(self, side, turn, scorer=None):
        return self.step(steps.Touchdown(side, turn, scorer))

    def to_full_time(self):
        while (state := self.state).phase != "full_time":
            self.kickoff() if state.phase == "setup" else self.step(steps.EndHalf())
        return self

    def finish(self, **dice):
        return self.to_full_time().step(steps.Whistle(), **dice)

    def undo(self):
        undo(self.act(), self.match)
        return self


def next_step(state, random):
    """A legal step that a real match might take next, or None once all is over."""
    if state.phase == "before":
        return steps.Start(venue="borrowed")
    if state.phase == "setup":
        return steps.KickOff()
    if state.phase == "full_time":
        return steps.Overtime() if needs_overtime(state) else steps.Whistle()
    if state.phase == "over":
        return steps.Aftermath() if state.aftermath_due else None
    side, luck = random.choice(SIDES), random.random()
    own, theirs = state[side].playing, state[other(side)].playing
    if own and theirs and luck < 0.2:
        by, outcome = random.choice(theirs).serial, random.choice(["ko", "casualty", "injury"])
        return steps.Injury(side, random.choice(own).serial, outcome, by=by)
    if own and luck < 0.3:
        return steps.Feat(side, random.choice(["completions", "interceptions"]), own[0].serial)
    if own and luck < 0.75 and (turns := scoring_turns(state, side)):
        return steps.Touchdown(side, random.choice(turns[:4]), random.choice(own).serial)
    return steps.EndHalf()


def _random_orders(log, random):
    """All that the underdog's free gold will buy, with a Secret Weapon first if it can."""
    rules, orders = log.rules, by_side(lambda _: steps.Order())
    for side in SIDES:
        log.match.team(side).refresh_from_db()
    sheets = by_side(lambda side: team_sheet(log.match.team(side), rules))
    side = min(SIDES, key=lambda side: sheets[side].value)
    stars = [pick.stars[0] for pick in star_offers(sheets[side], rules)]
    weapons = tuple(steps.Guest(star.name) for star in stars if "Secret Weapon" in star.skills)
    names = [offer.inducement.name for offer in offers(sheets[side], rules)]
    for name in (None, *random.choices(names, k=12)):
        held = orders[side].inducements
        more = (
            {"inducements": held | {name: held.get(name, 0) + 1}}
            if name
            else {"stars": weapons[:1]}
        )
        wanted = orders.put(side, replace(orders[side], **more))
        bill = bills(sheets, wanted, rules)[side]
        orders = orders if bill.refusal or bill.from_treasury else wanted
    return orders


def _hired_help(log):
    """The steps that only an inducement or a Secret Weapon opens."""
    state = log.state
    for side in SIDES:
        if state.phase == "setup":
            yield from (steps.Recall(side, serial) for serial in state[side].ejected)
        elif state.phase == "drive":
            usable = spendables(state[side], log.rules)
            yield from (
                steps.Spend(side, each.name)
                for each in usable
                if not why_not_now(each.item, state, side)
            )


def rough_step(log, random, *, hires=False):
    """As `next_step`, with what is otherwise rare: hired help, deaths, stalling, a concession."""
    if hires and (helps := list(_hired_help(log))) and random.random() < 0.3:
        return random.choice(helps)
    step, rules, luck = next_step(log.state, random), log.rules, random.random()
    match step:
        case steps.Start() if hires and luck < 0.4 and not log.state.weather_first:
            return steps.RollWeather()
        case steps.Start() if hires:
            return replace(step, orders=_random_orders(log, random))
        case steps.Injury() if luck < 0.7:
            worst = random.choice(rules.casualties[-3:])
            return replace(step, outcome="casualty", roll=worst.rolls[0])
        case steps.Feat():
            deeds = set(match_procedures(rules).deeds) - {"touchdowns", "casualties"}
            return replace(step, deed=random.choice(sorted(deeds)))
        case steps.EndHalf() if luck < 0.12:
            return steps.Concede(random.choice(SIDES))
        case steps.Aftermath():
            return steps.Aftermath(given=by_side(lambda _: Awards(stalled=random.random() < 0.3)))
    return step


def play_at_random(match, random, *, rough=False):
    """A whole match with the product's dice, its aftermath included."""
    log = MatchLog(match.league, match)
    while step := rough_step(log, random) if rough else next_step(log.state, random):
        act = act_in(match.league, seed=random.random())
        log = take_step(act, match, step, take_defaults=True)
    return log
