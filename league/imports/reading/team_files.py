"""The teams that other programs save, each read by the names of its own fields."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.imports.reading.players import DEEDS
from league.imports.reading.sheets import MOST_SHEETS, Sheet, SheetRow, gather
from league.teams.rules.value import MOST_PLAYERS

# For each label or column of a sheet, the places where a format may have it, parted by spaces.
_XML_TEAM = {
    "team": "name",
    "race": "race roster/name roster",
    "coach": "coach/name coach",
    "treasury": "treasury",
    "rerolls": "rerolls",
    "fan factor": "dedicatedfans fanfactor",
    "assistants": "assistantcoaches assistants",
    "cheerleaders": "cheerleaders",
    "apothecary": "apothecaries apothecary",
    "team value": "teamvalue",
    "special rules": "specialrules",
}
_XML_PLAYER = {
    "number": "@nr @number number",
    "name": "name",
    "position": "position",
    "status": "@status",
    **{stat: stat for stat in ("ma", "st", "ag", "pa", "av")},
    "skills": "skilllist skills",
    "spp": "spp playerstatistics@currentSpps",
    **{deed: f"playerstatistics/{deed}" for deed in DEEDS},
    "niggles": "nigglings",
    "missing": "injured",
    "value": "value",
}
_FUMBBL_TEAM = {
    "team": "name",
    "race": "roster.name",
    "coach": "coach.name",
    "treasury": "treasury",
    "rerolls": "rerolls",
    "fan factor": "fanFactor",
    "assistants": "assistantCoaches",
    "cheerleaders": "cheerleaders",
    "apothecary": "apothecary",
    "special rules": "specialRules",
}
_FUMBBL_PLAYER = {
    **{name: name for name in ("number", "name", "position", "skills", "injuries")},
    **{name: f"record.{name}" for name in (*DEEDS, "spp")},
    "spent": "record.spent_spp",
}
_TOURPLAY_TEAM = {
    "team": "teamName",
    "race": "rosterMaster.name teamRace",
    "coach": "player.userNameToShow",
    "treasury": "treasury",
    "rerolls": "reRolls",
    "fan factor": "fanFactor",
    "assistants": "assistantCoaches",
    "cheerleaders": "cheerLeaders",
    "apothecary": "apothecary",
}
_TOURPLAY_PLAYER = {
    **{name: name for name in ("number", "name", "ma", "st", "ag", "pa", "av")},
    "position": "position lineUpMaster.position",
    "skills": "skills.skillMaster.name",
    "spp": "totalStarPlayerPoints",
    "niggles": "nigglingInjuries",
    "value": "cost",
}


class SavedTeam(NamedTuple):
    program: str
    details: dict[str, str]
    players: list[dict[str, str]]


def xml_team_sheets(root: Element) -> list[Sheet]:
    """Its tags are in lower case."""
    return _sheets(_xml_team(team) for team in root.iter("team"))


def json_team_sheets(saved: object) -> list[Sheet]:
    teams = _objects(saved)
    teams += [
        each for team in teams for name in ("team", "teams") for each in _objects(team.get(name))
    ]
    return _sheets(_tourplay_team(t) if "lineUps" in t else _fumbbl_team(t) for t in teams)


def _xml_team(team: Element) -> SavedTeam:
    players = [
        _in_xml(player, _XML_PLAYER) | {"injuries": ", ".join(_xml_injuries(player))}
        for player in (*team.findall("player"), *team.findall("players/player"))
    ]
    return SavedTeam("FUMBBL, OBBLM, NAFLM", _in_xml(team, _XML_TEAM), players)


def _xml_injuries(player: Element) -> Iterator[str]:
    """FUMBBL lists healed injuries too, and marks the one that is not."""
    for injury in player.findall("injurylist/injury"):
        yield (injury.text or "").replace("(MNG)", "")
        if injury.get("recovering") == "true":
            yield "MNG"


def _in_xml(element: Element, fields: Mapping[str, str]) -> dict[str, str]:
    def text_at(place: str) -> str:
        path, _, attribute = place.partition("@")
        if (found := element.find(path or ".")) is None:
            return ""
        texts = [found.get(attribute, "")] if attribute else found.itertext()
        return ", ".join(filter(None, map(tidy, texts)))

    return {name: _first(map(text_at, places.split())) for name, places in fields.items()}


def _fumbbl_team(team: dict[str, Any]) -> SavedTeam:
    players = [_in_json(player, _FUMBBL_PLAYER) for player in _objects(team.get("players"))]
    for player in players:
        # FUMBBL numbers its journeymen after a full roster.
        if _whole(player["number"]) > MOST_PLAYERS:
            player["journeyman"] = "yes"
    return SavedTeam("FUMBBL", _in_json(team, _FUMBBL_TEAM), players)


def _tourplay_team(team: dict[str, Any]) -> SavedTeam:
    players = []
    for saved in _objects(team["lineUps"]):
        player = _in_json(saved, _TOURPLAY_PLAYER)
        left = _whole(", ".join(_texts(saved, ["starPlayerPoints"])))
        earned = max(_whole(player["spp"]), left)
        missing = "yes" if saved.get("canPlayNextGame") is False else "no"
        players.append(
            player | {"spp": str(earned), "spent": str(earned - left), "missing": missing}
        )
    return SavedTeam("TourPlay", _in_json(team, _TOURPLAY_TEAM), players)


def _objects(value: object) -> list[dict[str, Any]]:
    return [
        each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)
    ]


def _texts(value: object, path: list[str]) -> list[str]:
    """What stands at the path, in each item of any list on the way. An object gives its keys."""
    if path:
        return [text for each in _objects(value) for text in _texts(each.get(path[0]), path[1:])]
    items = value if isinstance(value, list | dict) else [value]
    return [str(item) for item in items if item is not None]


def _in_json(saved: dict[str, Any], fields: Mapping[str, str]) -> dict[str, str]:
    return {
        name: _first(", ".join(_texts(saved, place.split("."))) for place in places.split())
        for name, places in fields.items()
    }


def _first(texts: Iterable[str]) -> str:
    """The first that says more than 0, since a format may keep an older field beside a newer."""
    stated = [text for text in texts if text]
    return next((text for text in stated if text != "0"), "0" if stated else "")


def _whole(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def _sheets(teams: Iterable[SavedTeam]) -> list[Sheet]:
    with_players = [team for team in teams if team.players]
    if not 0 < len(with_players) <= MOST_SHEETS:
        raise Refusal(
            "This is neither a NAF report with games, nor 1 to %(most)s teams from FUMBBL, "
            "TourPlay, OBBLM or NAFLM.",
            most=MOST_SHEETS,
        )
    return [_sheet(team) for team in with_players]


def _sheet(team: SavedTeam) -> Sheet:
    details = dict(team.details)
    # The unit is stated, since a small bare figure would be taken for thousands.
    if treasury := details.pop("treasury"):
        details["debt" if treasury.startswith("-") else "treasury"] = f"{treasury.lstrip('-')} gp"
    details["league"] = details.get("special rules", "")
    stated = (title for player in team.players for title, text in player.items() if text)
    titles = list(dict.fromkeys(["name", "position", *stated]))
    rows = [
        *gather([[f"{label}:", text] for label, text in details.items() if text], "detail"),
        SheetRow(0, titles),
        *gather(([each.get(title, "") for title in titles] for each in team.players), "player"),
    ]
    form = _("a team file (%(program)s)") % {"program": team.program}
    return Sheet(tidy(details["team"]), rows, form)
