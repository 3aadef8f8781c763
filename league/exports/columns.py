"""The row of each table. Its fields are the columns of the command, the files and the API."""

import datetime
from typing import Annotated, Literal, NamedTuple

from league.rulebooks.rules.base import Roof, Track


class TeamRow(NamedTuple):
    team: Annotated[str, "The team's name"]
    race: Annotated[str | None, "Missing for a team known only from imported results"]
    coach: Annotated[str | None, "The coach's name"]
    ground: Annotated[str | None, "Its home ground"]
    fan_factor: Annotated[int, "Fan Factor; in the Third Season, Dedicated Fans"]
    treasury: Annotated[int, "Gold in hand"]
    owed: Annotated[int, "Gold that a correction took back after it was spent"]
    rerolls: Annotated[int, "Team re-rolls"]
    cheerleaders: Annotated[int, "Cheerleaders"]
    assistant_coaches: Annotated[int, "Assistant coaches"]
    ex_pro_coaches: Annotated[int, "Ex-pro coaches"]
    apothecary: Annotated[bool, "Whether it has an apothecary"]
    team_value: Annotated[int, "Team value, in gold; in the Third Season, the current one"]
    retired: Annotated[bool, "Whether it has left the league"]


class PlayerRow(NamedTuple):
    team: Annotated[str, "The player's team"]
    number: Annotated[int, "Shirt number"]
    name: Annotated[str, "The player's name"]
    position: Annotated[str, "The position that he was signed for"]
    ma: Annotated[int, "Movement allowance"]
    st: Annotated[int, "Strength"]
    ag: Annotated[int, "Agility, as the edition writes it: 3+ is 3"]
    av: Annotated[int, "Armour value, as the edition writes it: 9+ is 9"]
    skills: Annotated[list[str], "All his skills, those of his position first"]
    completions: Annotated[int, "Completed passes"]
    touchdowns: Annotated[int, "Touchdowns"]
    interceptions: Annotated[int, "Interceptions"]
    casualties: Annotated[int, "Casualties caused"]
    mvps: Annotated[int, "Most Valuable Player awards"]
    spp: Annotated[int, "All the Star Player Points that he has earned"]
    value: Annotated[int, "His value, in gold"]
    status: Annotated[Literal["fit", "missing", "dead", "gone"], "Whether he can play"]
    niggling_injuries: Annotated[int, "Niggling injuries"]
    journeyman: Annotated[bool, "Whether he is a journeyman"]
    pa: Annotated[int | None, "Passing: 4+ is 4. Missing if he, or the edition, has none"]
    spp_spent: Annotated[int, "Those of his points that he has spent, where they are spent"]


class FixtureRow(NamedTuple):
    season: Annotated[str, "The season's name"]
    round: Annotated[int | None, "The round, if it is in one"]
    stage: Annotated[str, "league, playoff, friendly, cup or swiss"]
    home: Annotated[str, "The home team"]
    away: Annotated[str, "The away team"]
    ground: Annotated[str | None, "Where it was played, or would be today"]
    moved: Annotated[bool, "Whether that is not where it was due"]
    status: Annotated[str, "scheduled, live, adjourned, abandoned, cancelled or played"]
    home_td: Annotated[int | None, "The home team's touchdowns, once it is played"]
    away_td: Annotated[int | None, "The away team's touchdowns, once it is played"]
    home_cas: Annotated[int | None, "Casualties caused by the home team, once it is played"]
    away_cas: Annotated[int | None, "Casualties caused by the away team, once it is played"]
    date: Annotated[datetime.date | None, "The day of its result, or else its deadline"]
    winner: Annotated[str | None, "home or away; missing for a draw"]
    conceded: Annotated[str | None, "Who conceded or forfeited: home, away or both"]
    competition: Annotated[str | None, "Its cup or Swiss event; missing for any other match"]


class StandingRow(NamedTuple):
    rank: Annotated[int, "Place in the table, or in its division"]
    team: Annotated[str, "The team's name"]
    played: Annotated[int, "Matches played"]
    won: Annotated[int, "Matches won"]
    drawn: Annotated[int, "Matches drawn"]
    lost: Annotated[int, "Matches lost"]
    td_for: Annotated[int, "Touchdowns scored"]
    td_against: Annotated[int, "Touchdowns let in"]
    cas_for: Annotated[int, "Casualties caused"]
    cas_against: Annotated[int, "Casualties suffered"]
    points: Annotated[int, "League points, less any that were docked"]
    division: Annotated[str | None, "Its division, in a season that has several"]


class GroundRow(NamedTuple):
    ground: Annotated[str, "The ground's name"]
    team: Annotated[str | None, "Whose home it is; missing for a neutral ground"]
    roof: Annotated[Roof, "Its roof"]
    dry: Annotated[int, "Dry, from 0 to 20"]
    wet: Annotated[int, "Wet, from 0 to 20"]
    icy: Annotated[int, "Icy, from 0 to 20"]
    cut: Annotated[int, "Cut, from 0 to 20"]
    closed: Annotated[bool, "Whether the pitch is unusable"]
    kickoffs_per_match: Annotated[float, "The kick-offs a match that the forecast assumes"]
    closing_chance: Annotated[
        float | None, "The chance, 0 to 1, that it closes within five matches"
    ]
    climate: Annotated[str, "Its climate, in lower case: temperate, desert, marsh, frozen or other"]


class PitchChangeRow(NamedTuple):
    ground: Annotated[str, "The ground's name"]
    date: Annotated[datetime.date, "The day on which the change took effect"]
    track: Annotated[Track, "The track that changed"]
    before: Annotated[int, "Its level before"]
    after: Annotated[int, "Its level after"]
    cause: Annotated[str, "What happened"]
    note: Annotated[str | None, "The sum behind the change"]
    match: Annotated[str | None, "The match in which it happened"]


class CoachRow(NamedTuple):
    coach: Annotated[str, "The coach's name"]
    rating: Annotated[int, "Elo rating, rounded. Everyone starts at 1,500"]
    played: Annotated[
        int, "Matches played, other than friendlies and those between their own teams"
    ]
    won: Annotated[int, "Matches won"]
    drawn: Annotated[int, "Matches drawn"]
    lost: Annotated[int, "Matches lost"]
    titles: Annotated[int, "League championships"]


class MatchupRow(NamedTuple):
    race: Annotated[str, "The race whose record this is"]
    against: Annotated[str, "The opponents' race"]
    played: Annotated[int, "Matches played; one between two teams of a race counts for both"]
    won: Annotated[int, "Matches won"]
    drawn: Annotated[int, "Matches drawn"]
    lost: Annotated[int, "Matches lost"]
