"""Import paths that a release offered, and where each is today. The old ones keep working."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_KINDS = "league.core.rules.cause_kinds"
_CORRECTIONS = "matches.actions.results.corrections"
# A module, or `module:name`. A name's own line outranks its module's.
MOVED = {
    "league.core.memo": "matches.queries.log.page_cache",
    "league.office.demo.actions": "league.demo.actions",
    "league.office.enrolment.actions": "pitches.actions.new_teams",
    "league.office.exports.archives": "league.backups.archives",
    "league.office.exports.models": "league.exports.models",
    "league.office.imports.models": "league.imports.models",
    "league.office.site.actions.accounts": "league.accounts.actions.accounts",
    "league.office.site.actions.links": "league.accounts.actions.links",
    "league.office.site.actions.members": "league.accounts.actions.members",
    "league.office.site.actions.members:KIND": f"{_KINDS}:CauseKind.PEOPLE",
    "league.office.site.models": "league.accounts.models",
    "league.teams.actions.checks:checked_name": "league.core.rules.names:checked_name",
    "league.teams.queries.purchases:GROUNDSKEEPING": f"{_KINDS}:GROUNDSKEEPING",
    "league.teams.queries.purchases:REVOCABLE": f"{_KINDS}:REVOCABLE",
    "league.teams.queries.chores:Chore": "league.core.todo:TodoItem",
    "matches.actions.amending": "matches.actions.log.amendments",
    "matches.actions.calling_off": "matches.actions.season.calling_off",
    "matches.actions.entries": "matches.actions.season.entries",
    "matches.actions.fixtures": "matches.actions.season.fixtures",
    "matches.actions.forfeits": "matches.actions.results.forfeits",
    "matches.actions.leaving": "matches.actions.season.retirement",
    "matches.actions.log": "matches.actions.log.events",
    "matches.actions.mending": "matches.actions.play.undo",
    "matches.actions.mending:ON_THE_SHEET": "matches.actions.play.amending:ON_THE_SHEET",
    "matches.actions.mending:amend": "matches.actions.play.amending:amend",
    "matches.actions.mending:draw_again": "matches.actions.play.amending:draw_again",
    "matches.actions.mending:redrawable": "matches.actions.play.amending:redrawable",
    "matches.actions.mending:strike_off": "matches.actions.play.amending:strike_off",
    "matches.actions.ordering": "matches.actions.play.inducements",
    "matches.actions.paper": "matches.actions.results.paper",
    "matches.actions.paper:Overtaken": "matches.actions.results.rewrite:Overtaken",
    "matches.actions.paper:correct_match": f"{_CORRECTIONS}:correct_match",
    "matches.actions.paper:void": f"{_CORRECTIONS}:void",
    "matches.actions.paper:withdraw_correction": f"{_CORRECTIONS}:withdraw_correction",
    "matches.actions.play": "matches.actions.play.steps",
    "matches.actions.play:LooksRepeated": "matches.actions.play.placing:LooksRepeated",
    "matches.actions.play:Stale": "matches.actions.play.placing:Stale",
    "matches.actions.playoffs": "matches.actions.season.playoffs",
    "matches.actions.playoffs:PRIZE": f"{_KINDS}:CauseKind.PRIZE",
    "matches.actions.points": "matches.actions.season.points",
    "matches.actions.posting": "matches.actions.log.ledger_rows",
    "matches.actions.previewing": _CORRECTIONS,
    "matches.actions.reporting": "matches.actions.results.rewrite",
    "matches.actions.results": "matches.actions.results.recording",
    "matches.actions.results:confirm_result": "matches.actions.results.confirming:confirm_result",
    "matches.actions.results:confirmation": "matches.actions.results.confirming:confirmation",
    "matches.actions.results:dispute_result": "matches.actions.results.confirming:dispute_result",
    "matches.actions.results:take_back": f"{_CORRECTIONS}:take_back",
    "matches.actions.results:void_match": f"{_CORRECTIONS}:void_match",
    "matches.actions.seasons": "matches.actions.season.seasons",
    "matches.actions.settling": "matches.actions.results.purchases",
    "matches.queries.bracket_sheet": "matches.queries.season.bracket_page",
    "matches.queries.causes": "matches.queries.log.causes",
    "matches.queries.causes:Change": "matches.queries.log.causes:LedgerChange",
    "matches.queries.consequences": "matches.queries.results.consequences",
    "matches.queries.fixtures": "matches.queries.season.fixtures",
    "matches.queries.fixtures:Line": "matches.queries.season.fixtures:FixtureLine",
    "matches.queries.forecast": "matches.queries.season.ground_forecasts",
    "matches.queries.honours": "matches.queries.season.honours",
    "matches.queries.hosting": "league.pages.grounds.hosting",
    "matches.queries.leaders": "matches.queries.season.leaders",
    "matches.queries.log": "matches.queries.log.events",
    "matches.queries.log:CORRECTION": f"{_KINDS}:CauseKind.CORRECTION",
    "matches.queries.loose_ends": "matches.queries.results.loose_ends",
    "matches.queries.loose_ends:LooseEnd": "league.core.todo:TodoItem",
    "matches.queries.outlook": "matches.queries.season.preview",
    "matches.queries.overruled": "matches.queries.results.overruled",
    "matches.queries.past": "matches.queries.results.back_dating",
    "matches.queries.pitch_history": "league.pages.grounds.history_queries",
    "matches.queries.playoffs": "matches.queries.season.playoffs",
    "matches.queries.pulse": "matches.queries.log.page_cache",
    "matches.queries.pulse:Pulse": "matches.queries.log.page_cache:PageCache",
    "matches.queries.reports": "matches.queries.results.reports",
    "matches.queries.reports:Account": "matches.queries.results.reports:ReportableLog",
    "matches.queries.seasons": "matches.queries.season.seasons",
    "matches.queries.sheets": "matches.queries.play.team_sheets",
    "matches.queries.standings": "matches.queries.season.standings",
    "matches.queries.standings:Table": "matches.queries.season.standings:LeagueTable",
    "matches.queries.venues": "matches.queries.season.venues",
    "matches.rules.wear": "pitches.rules.wear",
}

_LEFT = {old.partition(":")[0] for old in MOVED}
_PACKAGES = {module.rsplit(".", up)[0] for module in _LEFT for up in range(1, module.count("."))}


def _old_name(module: ModuleType, name: str) -> Any:
    """The `__getattr__` of a module that something has left."""
    here = module.__name__
    if name == "__all__":
        went_along = vars(resolve_name(MOVED[here])) if here in MOVED else {}
        went_alone = [old.partition(":")[2] for old in MOVED if old.startswith(f"{here}:")]
        return [each for each in (*vars(module), *went_along, *went_alone) if each[0] != "_"]
    if f"{here}:{name}" in MOVED:
        return resolve_name(MOVED[f"{here}:{name}"])
    # A package may have taken an old module's path, and its own modules come first.
    is_submodule = PathFinder.find_spec(name, vars(module).get("__path__", []))
    if here in MOVED and not name.startswith("__") and not is_submodule:
        return getattr(resolve_name(MOVED[here]), name)
    raise AttributeError(f"module {here!r} has no attribute {name!r}")


class _Loader(SourceFileLoader):
    """Loads a module as ever, or an empty one where it has no file, and adds its old names."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, module)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _LEFT and name not in _PACKAGES:
            return None
        spec = PathFinder.find_spec(name, path)
        # An upgraded checkout can keep an old folder, with nothing but bytecode in it.
        if spec is None or spec.origin is None:
            spec = ModuleSpec(name, None, is_package=True)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _Finder())
