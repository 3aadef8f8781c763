"""What must hold of a league after anything at all, worked out from its rows."""

from collections import Counter

from django.db.models import Q

from league.backups.audit import differences
from league.imports.models import ImportRecord
from league.news.chat.outbox import gather
from league.news.models import Chat
from league.teams.models import PlayerEntry, TeamEntry
from matches.models import Competition, Docking, Entrant, Entry, Prize, Season
from matches.models.fixtures import UNDER_WAY
from matches.queries.results.loose_ends import loose_ends
from matches.queries.season.playable import playable, why_unplayable
from matches.rules.play.endings import GATE_MONEY
from matches.rules.season.bracket import FINAL


def winners_agree_with_scores(world):
    for match in world.matches.filter(status="played"):
        scores = {"home": match.home_td, "away": match.away_td}
        leader = "" if match.home_td == match.away_td else max(scores, key=scores.get)
        told = f"{match}: {scores}, conceded by {match.conceded!r}, won by {match.winner!r}"
        if match.conceded == "both":
            assert (match.winner, leader) == ("", ""), told
        elif match.conceded:
            assert match.winner not in ("", match.conceded), told
            # A season may give a forfeit no touchdowns.
            assert leader == match.winner or (match.source, leader) == ("forfeit", ""), told
        elif leader:
            assert match.winner == leader, told
        else:
            assert bool(match.winner) == (match.stage in ("playoff", "cup")), told


def awards_lie_with_winners(world):
    for match in world.matches.filter(source="forfeit"):
        given = Q(cause__event__match=match, cause__stands=True, amount__gt=0)
        paid = TeamEntry.objects.filter(given, account="treasury").values_list("owner")
        mvps = PlayerEntry.objects.filter(given, account="mvps").values_list("owner__team")
        winner = {(getattr(match, f"{match.winner}_id"),)} if match.winner else set()
        assert {*paid, *mvps} <= winner, f"{match}: the gifts of a forfeit went astray"
    for final in world.matches.filter(tie=FINAL, stage="playoff", status="played").exclude(
        winner=""
    ):
        prizes = Prize.objects.filter(season=final.season_id, place=1, cause__stands=True)
        assert [prize.team for prize in prizes] == [final.team(final.winner)], f"{final}: its prize"


def fixtures_can_be_played(world):
    latest = Season.objects.filter(league=world.league).last()
    withdrawn = set(latest.entries.exclude(withdrawal=None).values_list("team", flat=True))
    dropped = set(Entrant.objects.exclude(withdrawal=None).values_list("competition", "team"))
    waiting = world.matches.filter(status__in=("scheduled", *UNDER_WAY))
    offered, imported = playable(world.league), ImportRecord.objects.filter(league=world.league)
    for match in waiting.select_related("home", "away"):
        if match.status == "scheduled" and match not in offered:
            assert why_unplayable(match), f"{match} can be played, and is not on offer"
            # An import calls nothing off, since the next file may bring its result.
            assert imported.exists() or match.is_challenge, f"{match} is left on the list"
            continue
        assert match.season_id == latest.pk, f"{match} is {match.status} in an ended season"
        for team in (match.home, match.away):
            left = team.retired or (match.stage in ("league", "playoff") and team.pk in withdrawn)
            left = left or (match.competition_id, team.pk) in dropped
            assert not left, f"{match} is {match.status}, and {team} have left"


def only_what_was_agreed_is_played(world):
    unanswered = world.matches.filter(is_challenge=True)
    assert not unanswered.exclude(status__in=("scheduled", "cancelled")), "an open challenge began"
    for match in world.matches.exclude(proposer=None):
        assert match.proposer in (match.home, match.away), f"{match}: a stranger's proposal"


def rosters_are_within_limits_or_flagged(world):
    rules, flagged = (
        world.rules,
        [end.words for end in loose_ends(world.league) if end.kind == "excess"],
    )
    for team in world.teams.filter(retired=False).exclude(race=""):
        limits = {each.name.rstrip("!"): each.most for each in rules.race(team.race).positions}
        held = Counter(player.position.rstrip("!") for player in team.players.signed())
        over = [name for name in held if held[name] > limits[name]]
        over += ["players"] * (held.total() > 16) + ["re-rolls"] * (team.rerolls > 8)
        said = " ".join(words for words in flagged if words.startswith(f"{team} "))
        assert all(what in said for what in over), f"{team} have too many of {over}, unflagged"


def competitions_keep_to_their_terms(world):
    for held in Competition.objects.filter(league=world.league):
        places = Counter()
        for match in held.matches.exclude(status="cancelled"):
            assert (match.stage, match.counts) == (held.format, held.lasts), f"{match} of {held}"
            assert match.table or match.tie is not None, f"{match} has no place in {held}"
            places.update((match.round, team) for team in (match.home_id, match.away_id))
        places.update((bye, each.team_id) for each in held.entrants.all() for bye in each.byes)
        assert not held.is_swiss or set(places.values()) <= {1}, f"{held} seats a team twice"
        left = Q(cause__event__match__competition=held, cause__stands=True)
        lasted = TeamEntry.objects.filter(left) or PlayerEntry.objects.filter(left)
        assert held.lasts or not lasted, f"{held} has left its mark on a team"


def the_chat_is_told_nothing_twice(world):
    for chat in Chat.objects.filter(league=world.league):
        row, told = Chat.objects.filter(pk=chat.pk), []
        for _ in range(2):
            gather(row.get(), world.now, row)
            told.append(chat.posts.count())
        assert told[0] == told[1]


def gate_money_lies_with_the_host(world):
    for match in world.matches.select_related("ground"):
        rows = TeamEntry.objects.filter(cause__event__match=match, cause__stands=True)
        paid = list(rows.filter(note=GATE_MONEY).values_list("owner", "amount"))
        assert sum(gold for _, gold in paid) == match.gate_money, f"{match}: {paid}"
        if paid:
            host = match.ground.team_id or match.ground.left_by_id
            assert paid == [(host, match.gate_money)], f"{match}: {paid}"
            assert (match.status, match.counts) == ("played", True) and match.source != "forfeit"


def the_audit_is_clean(world):
    assert list(differences(world.league)) == []


INVARIANTS = (
    winners_agree_with_scores,
    awards_lie_with_winners,
    fixtures_can_be_played,
    only_what_was_agreed_is_played,
    rosters_are_within_limits_or_flagged,
    competitions_keep_to_their_terms,
    the_chat_is_told_nothing_twice,
    gate_money_lies_with_the_host,
    the_audit_is_clean,
)


def ended_seasons(world):
    """All that they hold, which no coach's move may change."""
    ended = list(Season.objects.filter(league=world.league).values_list("pk", flat=True))[:-1]
    parts = (world.matches, Entry.objects, Docking.objects, Prize.objects)
    held = (row for rows in parts for row in rows.filter(season__in=ended).order_by("pk").values())
    # A write-up is no part of the record, and only has the match's page drawn again.
    # A result that is dated before one of them has that one's log worked out again.
    return [row | {"revision": None, "last_event": None} for row in held]
