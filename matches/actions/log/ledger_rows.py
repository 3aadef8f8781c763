"""What lasts: an event's effects as rows in the ledgers of teams, players and the ground."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import TypeAlias, get_args

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from league.core.ledger import count_for_each, post, standing
from league.core.models import Cause
from league.core.rules.terms import term
from league.core.rules.words import listed
from league.teams.actions.signing import enrol, sign_player
from league.teams.models import SKILL, Player, PlayerEntry, Team
from matches.actions.log.lent_levels import add_what_was_held_back, lift_meanwhile
from matches.models import Match
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log import field, flow, teams
from matches.rules.log.effects import Effect
from matches.rules.log.team_sheets import RISEN
from matches.rules.play.endings import GATE_MONEY
from matches.rules.sides import SIDES, Side
from pitches.models import Ground

_OnAPlayer: TypeAlias = (
    teams.Deed | teams.PointsForfeited | teams.Healed | teams.Left | teams.SkillGained | teams.Kept
)
ON_THE_TEAMS = (
    teams.FansChanged,
    teams.Paid,
    field.GateMoneyPaid,
    teams.DeadToRaise,
    teams.Injured,
    teams.Raised,
    *get_args(_OnAPlayer),
)
ON_THE_GROUND = (field.PitchChanged, flow.Suspended, flow.Resumed)
_STAFF_ACCOUNTS = {"assistant": "assistant_coaches", "ex_pro": "ex_pro_coaches"}


def _hurt(player: Player, after: datetime, before: datetime) -> QuerySet[PlayerEntry]:
    rows = PlayerEntry.objects.filter(owner=player, account="missing", amount=1, cause__stands=True)
    return rows.filter(effective_at__gt=after, effective_at__lt=before)


def dismiss_journeymen(team_ids: Iterable[int]) -> None:
    """One who is not hired leaves as the next match starts, whichever match that now is."""
    journeymen = Player.objects.on_roster().filter(team__in=team_ids, journeyman=True)
    for player in journeymen.select_related("team"):
        came = standing(player, "journeyman").values("effective_at").reverse()[:1]
        starts = standing(player.team, "matches").filter(effective_at__gt=came)
        if start := starts.select_related("cause").first():
            post(start.cause, player, "gone", 1, "set", _("A journeyman who was not hired"))


def keep_healed(match: Match, start: Logged) -> None:
    """After a void, keep fit whoever sat the match out and has played since."""
    sheets = next(e.setting.teams for e in start.record.effects if isinstance(e, flow.Started))
    for side in SIDES:
        sat_out = [person.serial for person in sheets[side].sitting_out]
        for player in match.team(side).players.filter(serial__in=sat_out, missing=True):
            since = standing(player, "matches").filter(effective_at__gt=start.effective_at)
            played = since.select_related("cause").first()
            # A match from paper is one cause, which may hold a new injury of his.
            if played and not standing(player, "missing").filter(cause=played.cause, amount=1):
                post(played.cause, player, "missing", 0, "set", _("Had already missed a match"))


class LedgerWriter:
    def __init__(self, log: MatchLog, cause: Cause) -> None:
        self.log = log
        self.cause = cause

    def team(self, side: Side) -> Team:
        return self.log.match.team(side)

    def player(self, side: Side, serial: int) -> Player | None:
        """The player with this serial; None for somebody who exists for one match only."""
        if serial == RISEN:
            return self._risen(side)
        serial = self.log.state[side].sheet.on_the_roster_as(serial)
        match = self.log.match
        team = match.home_id if side == "home" else match.away_id
        return Player.objects.filter(team=team, serial=serial).first() if serial > 0 else None

    def _on_the_sheet(self, side: Side) -> list[int]:
        sheet = self.log.state[side].sheet
        return [sheet.on_the_roster_as(person.serial) for person in sheet.people]

    def _risen(self, side: Side) -> Player | None:
        """The last whom the match's first raising signed. One that is played again finds him."""
        for event in self.log.events:
            if any(isinstance(e, teams.Raised) and e.side == side for e in event.record.effects):
                signed = {"ledger__cause": event.cause_id, "ledger__account": "hired"}
                others = self.team(side).players.exclude(serial__in=self._on_the_sheet(side))
                return others.filter(**signed).order_by("serial").last()
        return None

    @cached_property
    def ground(self) -> Ground | None:
        start = self.log.first_with(flow.Started)
        return Ground.objects.get(pk=start.ground_id) if start and start.ground_id else None

    def post(self, effect: Effect) -> None:
        cause = self.cause
        match effect:
            case flow.Started(setting) if setting.source in ("live", "paper"):
                for side in SIDES:
                    self._muster(side)
            case flow.Finished() if self.log.state.setting.source in ("live", "paper"):
                for team in map(self.team, SIDES):
                    if team.words.has("expensive_mistakes"):
                        post(cause, team, "mistakes_due", 1)
            case field.PitchChanged(track, op, amount, note) if self.ground:
                post(cause, self.ground, track, amount, op, note)
                if op == "lift":
                    add_what_was_held_back(cause, self.ground, track, self.log)
            case flow.Suspended(_, lifts) if self.ground:
                for track in lifts:
                    lift_meanwhile(cause, self.ground, track)
            case flow.Resumed(lends) if self.ground:
                for track, level in lends.items():
                    note = _("set again by the Chaos Gods")
                    post(cause, self.ground, track, level, "lend", note)
            case teams.FansChanged(side, amount, note):
                post(cause, self.team(side), "fan_factor", amount, note=note)
            case teams.Paid(side, amount, note):
                post(cause, self.team(side), "treasury", amount, note=note)
            case field.GateMoneyPaid(amount) if self.log.state.setting.host == "other":
                if host := self.ground and (self.ground.team or self.ground.left_by):
                    post(cause, host, "treasury", amount, note=_(GATE_MONEY))
            case teams.DeadToRaise(side, amount):
                post(cause, self.team(side), "free_recruits", amount)
            case teams.Injured():
                self._injure(effect)
            case teams.Raised():
                self._raise(effect)
            case _ if isinstance(effect, _OnAPlayer):
                if player := self.player(effect.side, effect.serial):
                    self._post_to(player, effect)

    def _raise(self, raised: teams.Raised) -> None:
        person, team = raised.person, self.team(raised.side)
        race = self.log.rules.race(self.log.state[raised.side].sheet.race)
        position = race and race.position(person.position)
        if player := self._risen(raised.side):
            enrol(self.cause, player, journeyman=False)
            # He is named after the victim, who may have been put right since.
            effects = (effect for event in self.log.events for effect in event.record.effects)
            if player.name in {e.person.name for e in effects if isinstance(e, teams.Raised)}:
                player.name = person.name
                player.save(update_fields=["name"])
        elif position:
            player = sign_player(self.cause, team, position, person.name, person.number)
        if player:
            # Like a journeyman he leaves unless he is kept, but he is no Loner.
            post(self.cause, player, "journeyman", 1, "set", _("Raised from the dead"))

    def _muster(self, side: Side) -> None:
        cause, team, sheet = self.cause, self.team(side), self.log.state[side].sheet
        post(cause, team, "matches", 1)
        race = self.log.rules.race(sheet.race)
        # Even at 0, so that voiding an earlier match brings none back.
        if team.free_recruits or (race and race.raises_by):
            post(cause, team, "free_recruits", 0, "set", _("Not raised in time"))
        for person in sheet.people:
            position = race and race.position(person.position)
            if position and person.role == "journeyman":
                # A corrected report brings back the same journeymen, with whatever they did since.
                if known := self.player(side, person.serial):
                    by_then = standing(known, "journeyman").filter(
                        effective_at__lte=cause.effective_at
                    )
                    paid_for = by_then.filter(amount=0).exists()
                    enrol(cause, known, journeyman=not paid_for)
                else:
                    sign_player(cause, team, position, person.name, person.number, journeyman=True)
        fielded = team.players.filter(serial__in=self._on_the_sheet(side))
        count_for_each(cause, fielded, "matches")

    def _post_to(self, player: Player, effect: _OnAPlayer) -> None:
        match effect:
            case teams.Deed(kind=kind, spp=spp, count=count):
                # A catch counts only by a prayer, so no career keeps a tally of them.
                if kind != "catches":
                    post(self.cause, player, kind, count)
                post(self.cause, player, "spp", spp)
            case teams.PointsForfeited(spp=spp):
                post(self.cause, player, "spp", -spp, note=_("Lost when the team conceded"))
            case teams.SkillGained(skill=skill, grudge=grudge):
                note = term("Getting Even") if grudge else _("A gift of the Chaos Gods")
                post(self.cause, player, SKILL + skill, 1, "set", note)
            case teams.Kept():
                post(self.cause, player, "journeyman", 0, "set", _("Kept for free"))
            case teams.Left(note=note):
                post(self.cause, player, "gone", 1, "set", note)
            case teams.Healed():
                # While a match was adjourned he may have healed and been hurt again in others.
                start = self.log.first_with(flow.Started)
                if start and not _hurt(player, start.effective_at, self.cause.effective_at):
                    post(self.cause, player, "missing", 0, "set", _("Missed the match"))

    def _injure(self, injury: teams.Injured) -> None:
        cause = self.cause
        names = listed(term(row.name) for row in injury.rows)
        note = _("%(injuries)s, from %(cause)s") % {"injuries": names, "cause": injury.how}
        player = self.player(injury.side, injury.serial)
        if player is None:
            person = self.log.state[injury.side].find(injury.serial)
            if person and person.role in _STAFF_ACCOUNTS and injury.fatal:
                post(cause, self.team(injury.side), _STAFF_ACCOUNTS[person.role], -1, note=note)
            return
        if injury.fatal:
            post(cause, player, "dead", 1, "set", _("Killed by %(cause)s") % {"cause": injury.how})
            return
        post(cause, player, "missing", int(any(row.misses_next for row in injury.rows)), note=note)
        for row in injury.rows:
            if row.niggle:
                post(cause, player, "niggles", 1, note=note)
            if row.loses and getattr(player, row.loses):
                worse = -self.log.rules.words.stats[row.loses].better
                post(cause, player, row.loses, worse, note=note)
