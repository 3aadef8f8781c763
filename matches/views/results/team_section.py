"""One team's part of the report form."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.core.forms import MOST_GOLD, GoldField, LineField
from league.core.rules.terms import term
from league.core.rules.words import gold, listed
from league.rulebooks.rules.happenings import Mutation
from matches.queries.results.reports import ReportableLog
from matches.rules.editions import match_procedures
from matches.rules.log.deeds import DEEDS, DeedName
from matches.rules.log.marks import Awards, Mark, Tally, What
from matches.rules.log.team_sheets import Person
from matches.rules.log.teams import DeedKind
from matches.rules.results import scoresheet
from matches.rules.sides import Side, other
from matches.views.results.sections import FormSection

# In the order of the printed sheet.
_COLUMNS: tuple[DeedKind, ...] = ("completions", "touchdowns", "interceptions", "casualties")
_SPARE_INJURIES, _SPARE_DEEDS, _SPARE_GRUDGES, _SPARE_SKILLS = 11, 12, 5, 2
_NOBODY = "nobody"


def _rolled(result: object) -> str:
    return _("Rolled: %(result)s") % {"result": result}


class TeamSection(FormSection):
    def __init__(self, data: Any, account: ReportableLog, side: Side) -> None:
        super().__init__(data, account, side)
        self.side, self.team = side, account.match.team(side)
        departed = self.team.players.filter(Q(dead=True) | Q(gone=True), journeyman=False)
        # Last and marked, since whoever took a number over is the one more likely meant.
        self.former = set(departed.values_list("serial", flat=True))
        people = account.people(side, account.so_far.day)
        self.people = sorted(people, key=lambda person: person.serial in self.former)
        self.injuries: list[tuple[forms.BoundField, forms.BoundField]] = []
        self.slots: dict[What, list[forms.BoundField]] = {}
        self.procedures = match_procedures(self.rules)
        self._add_awards()
        if account.source in ("live", "paper"):
            self._add_preparations()
        if account.source != "forfeit":
            self._add_deeds()
            self._add_injuries()
            self._add_rarities()
            self.count("fans_won", Mark("fans_won", side), pgettext("fans", "Won"))
            self.count("fans_lost", Mark("fans_lost", side), pgettext("fans", "Lost"))

    def _own(self, what: str) -> list[Mark]:
        return [m for m in self.was.tally.elements() if (m.what, m.side) == (what, self.side)]

    def _add_preparations(self) -> None:
        side, induced, given = self.side, self.was.induced[self.side], self.was.awards[self.side]
        if not self.account.begun_here:
            self.fields["inducements"] = LineField(
                label=_("Inducements"),
                max_length=max(200, len(induced)),
                required=False,
                initial=induced,
                help_text=self._about_orders(),
            )
        label, hint = _("Own gold spent on inducements"), _("It leaves the treasury.")
        self.count("petty_cash", Mark("petty_cash", side), label, MOST_GOLD, help_text=hint)
        if self.rules.words.has("fame"):
            self.marks["fame"] = fame = Mark("fame", side)
            among = [(1, _("+1: more fans")), (2, _("+2: twice as many"))]
            self.pick(
                "fame", _("FAME"), pgettext("FAME", "None"), among, self.was.tally[fame] or None
            )
            self.fields["fame"].help_text = _("It adds to winnings that are rolled here.")
        elif not self.account.begun_here:
            rolled = self.account.log.state[side].turnout
            blank = _rolled(rolled) if rolled and not given.turnout else _("Not given")
            label = _("Fair-weather fans: the d3 before the match")
            self.pick("turnout", label, blank, [(n, n) for n in (1, 2, 3)], given.turnout or None)
            self.fields["turnout"].help_text = _(
                "Winnings that are left out are worked out from it."
            )
        if self.rules.words.has("stalling"):
            noted = self.account.match.aftermath_due and self.account.match.ballot(side).stalled
            self.box("stalled", _("They stalled"), given.stalled or noted)

    def _about_orders(self) -> str:
        account = self.account
        if account.start:
            return ""
        if account.match.orders and (why := account.bills_at(account.now)[self.side].illegal):
            return " ".join([_("What was ordered on the match page is left out."), why])
        return _(
            "To credit a star or a mercenary, first order them on the match page. "
            "You need not start the match there."
        )

    def induced(self) -> str:
        return str(self.cleaned_data.get("inducements", self.was.induced[self.side]))

    def _add_deeds(self) -> None:
        for person in self.people:
            for kind in _COLUMNS:
                name = f"{kind}_{person.serial}"
                label = _("%(deeds)s by %(player)s") % {
                    "deeds": DEEDS[kind].heading,
                    "player": person.label,
                }
                self.count(name, Mark("deed", self.side, person.serial, kind), label)
                self.fields[name].widget.attrs["aria-label"] = label
        total, named = self.was.tally[Mark("casualties", self.side)], self._named(self.was.tally)
        self.count(
            "casualties",
            Mark("casualties", self.side),
            _("Casualties caused, for the standings"),
            initial=None if total == named else total,
            help_text=_("If you leave it empty, the players’ casualties are added up."),
        )

    def _named(self, tally: Tally) -> int:
        return sum(tally[Mark("deed", self.side, p.serial, "casualties")] for p in self.people)

    @property
    def columns(self) -> list[DeedName]:
        return [DEEDS[kind] for kind in _COLUMNS]

    @property
    def deeds(self) -> list[tuple[object, list[forms.BoundField]]]:
        return [(p, [self[f"{kind}_{p.serial}"] for kind in _COLUMNS]) for p in self.people]

    def _add_injuries(self) -> None:
        had = self._own("injury")
        victims = [(p.serial, p.label) for p in (*self.people, *self.account.staff(self.side))]
        rows = (*self.rules.casualties, *self.rules.lasting_injuries)
        results = {row.name: row.text for row in rows if not row.lasting}
        results |= {mark.name: term(mark.name) for mark in had if mark.name not in results}
        for slot, mark in enumerate([*had, *[None] * _SPARE_INJURIES]):
            self.pick(f"hurt_{slot}", _("Who"), _("Nobody"), victims, mark and mark.serial)
            self.pick(f"injury_{slot}", _("Result"), "—", results.items(), mark and mark.name)
            self.injuries.append((self[f"hurt_{slot}"], self[f"injury_{slot}"]))

    def _add_slots(
        self, what: What, label: str, offered: Iterable[tuple[Person, str]], spare: int
    ) -> None:
        """Picks that each give one player one mark, for what is too rare to have a column."""
        had = [mark for mark in self._own(what) if mark.name not in _COLUMNS]
        people = {person.serial: person for person in self.people}
        pairs = [*offered, *((people[m.serial], m.name) for m in had if m.serial in people)]
        told = {str(kind): name.one for kind, name in DEEDS.items()} if what == "deed" else {}
        among = {
            f"{p.serial}:{name}": f"{p.label}: {told.get(name) or term(name)}" if name else p.label
            for p, name in pairs
        }
        self.slots[what] = []
        for slot, mark in enumerate([*had, *[None] * spare] if among else []):
            name, initial = f"{what}_{slot}", mark and f"{mark.serial}:{mark.name}"
            self.pick(name, label, _("Nobody"), among.items(), initial)
            self.slots[what].append(self[name])

    def _add_rarities(self) -> None:
        state, people = self.account.log.state, self.people
        counted = (*self.procedures.deeds, *state[self.side].rewarded)
        deeds = [kind for kind in DEEDS if kind in counted and kind not in _COLUMNS]
        label = " / ".join(DEEDS[kind].label for kind in deeds) or _("Another action")
        self._add_slots("deed", label, product(people, deeds), _SPARE_DEEDS)

        skills = [each.skill for each in self.happenings() if isinstance(each, Mutation)]
        label = _("Gained a skill from the Chaos Gods")
        if names := " / ".join(map(term, dict.fromkeys(skills))):
            label = _("Gained %(skills)s from the Chaos Gods") % {"skills": names}
        self._add_slots("skill", label, product(people, skills), _SPARE_SKILLS)

        rotters = [(p, "") for p in people if p.has("Plague Ridden") or p.has("Nurgle's Rot")]
        self._add_slots("killer", _("Killed an opponent in a block, who may rise"), rotters, 1)

        foes = self.account.people(other(self.side), self.account.so_far.day)
        grudges = (
            (victim, grudge)
            for victim, foe in product(people, foes)
            for grudge in self.procedures.grudges(self.rules, victim, foe)
        )
        self._add_slots("grudge", _("Gained by Getting Even"), grudges, _SPARE_GRUDGES)

    def _add_awards(self) -> None:
        account, given = self.account, self.was.awards[self.side]
        among = [(person.serial, person.label) for person in self.people]
        blank = dict.fromkeys(("mvp", "winnings", "fans"), _("Not given"))
        if account.aftermath and not given.settles_any:
            rolled = scoresheet.awarded([event.record for event in account.log.standing])[self.side]
            mvps = listed(label for serial, label in among if serial in (rolled.mvps or ()))
            told = (mvps or _("nobody"), gold(rolled.winnings or 0), f"{rolled.fans:+}")
            blank = {name: _rolled(text) for name, text in zip(blank, told, strict=True)}
        first, *rest = [""] if given.mvps is None else given.mvps or [_NOBODY]
        label = _("Most Valuable Player")
        self.pick("mvp_0", label, blank["mvp"], [*among, (_NOBODY, _("Nobody"))], first)
        for slot, serial in enumerate(rest or [""], 1):
            self.pick(
                f"mvp_{slot}", _("Another, if the opponent conceded"), _("Nobody"), among, serial
            )
        if account.source == "forfeit" and self.procedures.after_forfeit:
            for slot, scorer in enumerate([*given.scorers, "", ""][: max(len(given.scorers), 2)]):
                label = _("Credited with touchdown %(number)s") % {"number": slot + 1}
                self.pick(f"scorer_{slot}", label, _("Nobody"), among, scorer)
        self.scorers = [self[name] for name in self.fields if name.startswith("scorer_")]
        self.mvps = [self[name] for name in self.fields if name.startswith("mvp_")]
        self.fields["winnings"] = GoldField(
            label=_("Winnings, in gold"), required=False, initial=given.winnings
        )
        self.fields["winnings"].widget.attrs["placeholder"] = blank["winnings"]
        amounts = sorted({*self.procedures.fan_changes, given.fans or 0})
        changes = [(n, f"{n:+}" if n else _("No change")) for n in amounts]
        label = _("%(fans)s roll") % {"fans": self.rules.words.fans}
        self.pick("fans", label, blank["fans"], changes, given.fans)

    def clean(self) -> None:
        typed = self.cleaned_data
        for who, result in [] if self.errors else self.injuries:
            if typed[who.name] and not typed[result.name]:
                self.add_error(result.name, _("Say what he suffered."))
            elif typed[result.name] and not typed[who.name] and who.initial is None:
                self.add_error(who.name, _("Say who suffered it."))
        total, named = typed.get("casualties"), self._named(super().tally())
        if total is not None and total < named and named != self._named(self.was.tally):
            self.add_error(
                "casualties", _("The players above caused %(number)s.") % {"number": named}
            )

    def tally(self) -> Tally:
        tally, typed, side = super().tally(), self.cleaned_data, self.side
        # A sheet that does not ask for these leaves them as they are.
        for what in ("petty_cash", "fame"):
            if what not in self.fields:
                tally[Mark(what, side)] = self.was.tally[Mark(what, side)]
        if typed.get("casualties") is None:
            tally[Mark("casualties", side)] = self._named(tally)
        for who, result in self.injuries:
            if typed[who.name]:
                tally[Mark("injury", side, int(typed[who.name]), typed[result.name])] += 1
        for what, slots in self.slots.items():
            for picked in filter(None, (typed[field.name] for field in slots)):
                serial, name = picked.split(":", 1)
                tally[Mark(what, side, int(serial), name)] += 1
        return tally

    def awards(self) -> Awards:
        typed = self.cleaned_data
        named = [typed[field.name] for field in self.mvps if typed[field.name]]
        mvps = tuple(int(serial) for serial in named if serial != _NOBODY) if named else None
        return Awards(
            mvps,
            typed["winnings"],
            int(typed["fans"]) if typed["fans"] else None,
            self.was.awards[self.side].nominees,
            typed.get("stalled", False),
            int(typed.get("turnout") or 0),
            tuple(int(typed[field.name]) for field in self.scorers if typed[field.name]),
        )
