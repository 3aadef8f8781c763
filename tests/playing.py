"""Playing matches in tests, through the real actions."""

from msgspec.structs import replace

from league.core.rules.cup import typed
from matches.actions.play.steps import take_step
from matches.actions.play.undo import undo
from matches.queries.log.events import MatchLog
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.play.clock import needs_overtime, scoring_turns
from matches.rules.play.edition import edition_of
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


def rough_step(log, random):
    """As `next_step`, with what is otherwise rare: deaths, every deed, stalling, a concession."""
    step, rules, luck = next_step(log.state, random), log.rules, random.random()
    match step:
        case steps.Injury() if luck < 0.7:
            worst = random.choice(rules.casualties[-3:])
            return replace(step, outcome="casualty", roll=worst.rolls[0])
        case steps.Feat():
            deeds = set(edition_of(rules).deeds) - {"touchdowns", "casualties"}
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
