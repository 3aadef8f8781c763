"""A match at one moment. Only effects make a new state."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from league.core.rules.fold import Balance
from league.core.rules.terms import term
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import TEMPERATE, TRACKS, UNUSABLE, InjuryCause, Track
from league.rulebooks.rules.traits import Reminder, Trait
from league.teams.rules.value import FULL_SIDE
from matches.rules.log.team_sheets import Bought, Person, Setting, Stored, TeamSheet
from matches.rules.sides import SIDES, BySide, Side, ahead, by_side, other

TURNS = 8
OVERTIME = 3

Phase: TypeAlias = Literal["before", "setup", "drive", "full_time", "over"]
Place: TypeAlias = Literal[
    "fit", "exhausted", "choked", "ko", "badly_hurt", "injured", "dead", "sent_off", "vanished"
]
PLACES: Translated[Place] = Translated(
    {
        "fit": gettext_noop("Reserves"),
        "exhausted": gettext_noop("Out for a drive (heat)"),
        "choked": gettext_noop("Out for a drive (pitch)"),
        "ko": gettext_noop("Knocked Out"),
        "badly_hurt": gettext_noop("Badly Hurt"),
        "injured": gettext_noop("Seriously injured"),
        "dead": gettext_noop("Dead"),
        "sent_off": gettext_noop("Sent off"),
        "vanished": gettext_noop("Taken by the gods"),
    }
)
# English names that a match keeps and that no rulebook holds. `term` translates them too.
OWN_TERMS = ("Apothecary", "Random Event card", "Star player", "Star player (typed in)")
OUT_OF_THE_MATCH = ("badly_hurt", "injured", "dead", "sent_off", "vanished")
Item: TypeAlias = Literal[
    "apothecary",
    "bribe",
    "igor",
    "raising",
    "doctor",
    "card",
    "wizard",
    "mascot",
    "weather_mage",
    "rock",
    "other",
]


class Weather(Stored, frozen=True):
    name: str = "Fair"
    level: int = 0
    track: Track | None = None

    @property
    def label(self) -> str:
        return f"{term(self.name)} {self.level}" if self.level else term(self.name)


class Note(Stored, frozen=True):
    """Something from the kick-off that applies for the first turns of the drive."""

    source: str
    trait: Trait
    # How many team turns it outlasts: 0 is the kick itself, 1 the receivers' first turn.
    turns: int = 0


class Answered(Stored, frozen=True):
    """A prayer that a team holds."""

    name: str
    # None if there was nobody for it to fall on.
    reminder: Reminder | None = None
    # A deed, or the cause of a casualty, and the star player points that it now earns.
    rewards: dict[str, int] = {}


class Kill(Struct, frozen=True):
    victim: Person
    by: int | None
    cause: InjuryCause


class Bench(Struct, frozen=True):
    """One side's part of the state."""

    sheet: TeamSheet
    people: tuple[Person, ...] = ()
    score: int = 0
    casualties: int = 0
    marker: int = 0
    # The marker as the drive began.
    drive_marker: int = 0
    rerolls: int = 0
    # Those of them that are lost when the drive ends. They are spent first.
    drive_rerolls: int = 0
    # For each player who is weaker in this drive, the stats that he then gets back.
    stats_to_regain: dict[int, dict[str, int]] = {}
    # The figure that lasts, and what this match's gate adds to it.
    fan_factor: int = 0
    turnout: int = 0
    fans: int = 0
    fame: int = 0
    # Anyone not here is fit.
    places: dict[int, Place] = {}
    on_pitch: tuple[int, ...] = ()
    # Everyone who has been in a line-up.
    fielded: frozenset[int] = frozenset()
    # The coach's last line-up, and whether it was set for this very drive.
    preferred: tuple[int, ...] = ()
    line_up_set: bool = False
    # Who is set up whenever he can be.
    must_play: tuple[int, ...] = ()
    # Who has set up in this drive, and who may have if the line-up was a guess.
    in_drive: tuple[int, ...] = ()
    perhaps_in_drive: tuple[int, ...] = ()
    # Where each Secret Weapon was who has been sent off since the last drive.
    ejected: dict[int, Place] = {}
    granted: tuple[Bought, ...] = ()
    prayers: tuple[Answered, ...] = ()
    # What has been used, by kind and by name.
    used: tuple[Item, ...] = ()
    spent: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    kills: tuple[Kill, ...] = ()
    # The star player points of this match, by serial.
    earned: dict[int, int] = {}
    confirmed: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def support(self) -> int:
        """The Fan Factor that counts in this match."""
        return self.fan_factor + self.turnout

    @property
    def staff(self) -> list[Person]:
        """Assistant and ex-pro coaches, who have no names but can be hit."""
        own = self.sheet.assistant_coaches
        assistants = range(1, own + self.sheet.induced("assistant_coach") + 1)
        ex_pros = range(1, self.sheet.ex_pro_coaches + 1)
        assistant, part_timer = _("Assistant coach %(number)s"), _("Part-time coach %(number)s")
        ex_pro = _("Ex-pro coach %(number)s")
        return [
            Person(-100 - 2 * n, assistant % {"number": n}, role="assistant")
            if n <= own
            else Person(-100 - 2 * n, part_timer % {"number": n - own}, role="part_timer")
            for n in assistants
        ] + [Person(-101 - 2 * n, ex_pro % {"number": n}, role="ex_pro") for n in ex_pros]

    def find(self, serial: int | None) -> Person | None:
        among = self.staff if serial is not None and serial < -100 else self.people
        return next((person for person in among if person.serial == serial), None)

    def place(self, person: Person) -> Place:
        return self.places.get(person.serial, "fit")

    def placed(self, *places: Place) -> list[Person]:
        return [person for person in self.people if self.place(person) in places]

    def still_in(self, people: "list[Person] | tuple[Person, ...]") -> list[Person]:
        return [person for person in people if self.place(person) not in OUT_OF_THE_MATCH]

    @property
    def playing(self) -> list[Person]:
        return [person for person in self.people if person.serial in self.on_pitch]

    @property
    def perhaps_playing(self) -> list[Person]:
        """The reserves, unless the coach has said who is on the pitch in this drive."""
        fit = [] if self.line_up_set else self.placed("fit")
        return [person for person in fit if person.serial not in self.on_pitch]

    @property
    def next_line_up(self) -> tuple[int, ...]:
        """The coach's last line-up, with any gaps filled by stars and then the lowest numbers."""
        stars_first = sorted(self.placed("fit"), key=lambda person: person.role != "star")
        fit = [person.serial for person in stars_first]
        kept = [serial for serial in self.preferred if serial in fit]
        if self.line_up_set:
            return tuple(kept)
        first = [serial for serial in self.must_play if serial in fit]
        chosen = list(dict.fromkeys([*first, *kept, *fit]))[:FULL_SIDE]
        return tuple(serial for serial in dict.fromkeys([*kept, *fit]) if serial in chosen)

    @property
    def hired(self) -> tuple[Bought, ...]:
        return self.sheet.inducements + self.granted

    @property
    def rewarded(self) -> dict[str, int]:
        return {deed: spp for prayer in self.prayers for deed, spp in prayer.rewards.items()}

    def name_of(self, item: Item) -> str:
        """Its English name, by which a step and an effect know it."""
        names = (each.name for each in self.hired if each.gives == item != "apothecary")
        return next(names, item.title())

    def left(self, item: Item) -> int:
        own = int(self.sheet.apothecary) if item == "apothecary" else 0
        hired = sum(each.count for each in self.hired if each.gives == item)
        return own + hired - self.used.count(item)

    def with_stats(self, stats: dict[int, dict[str, int]]) -> "Bench":
        people = (replace(each, **stats.get(each.serial, {})) for each in self.people)
        return replace(self, people=tuple(people))

    def after_the_drive(self) -> "Bench":
        rested = self.with_stats(self.stats_to_regain) if self.stats_to_regain else self
        rerolls = self.rerolls - self.drive_rerolls
        return replace(rested, rerolls=rerolls, drive_rerolls=0, stats_to_regain={})

    def one_for(self, job: Literal["apothecary", "igor"]) -> Item | None:
        """A doctor can do either job, so he is kept until last."""
        items: tuple[Item, ...] = (job, "doctor")
        return next((item for item in items if self.left(item) > 0), None)


_NOBODY = TeamSheet("")


class State(Struct, frozen=True):
    setting: Setting = Setting(BySide(_NOBODY, _NOBODY), rulebook=0)
    benches: BySide[Bench] = BySide(Bench(_NOBODY), Bench(_NOBODY))
    phase: Phase = "before"
    suspended: Literal["", "adjourned", "abandoned"] = ""
    half: int = 0
    # Who kicked this half's first kick-off, and who kicks the next or has kicked this one.
    first_kicker: Side = "home"
    kicking: Side = "home"
    kickoffs: int = 0
    # Between drives: whether the dugout's rolls are made, and what they follow.
    prepared: bool = False
    after_a_drive: bool = False
    half_is_new: bool = False
    weather: Weather = Weather()
    worst_weather: Weather = Weather()
    # Before the start: whether the weather has been rolled already.
    weather_first: bool = False
    weather_first_in: str = TEMPERATE
    pitch: dict[Track, Balance] = {}
    # Once the match is resumed: the ground's real levels, which may differ from those it plays on.
    ground: dict[Track, Balance] = {}
    # For a track whose row is settled by a die: the level that it plays as.
    settled: dict[Track, int] = {}
    notes: tuple[Note, ...] = ()
    ball_squig: bool = False
    gift: int = 0
    gate_money: int = 0
    # While there is no referee: the sides that the next one will favour.
    referee_due: tuple[Side, ...] = ()
    favoured: tuple[Side, ...] = ()
    shoot_out_winner: Side | None = None
    conceded: tuple[Side, ...] = ()
    penalised: bool = False
    aftermath_due: bool = False
    dispute: str = ""

    def __getitem__(self, side: Side) -> Bench:
        return self.benches[side]

    def with_bench(self, side: Side, **changes: Any) -> "State":
        return replace(self, benches=self.benches.put(side, replace(self[side], **changes)))

    def fielding(self, side: Side, line_up: tuple[int, ...]) -> "State":
        """Put a line-up on the pitch, less anyone whom an amendment has put out of the match."""
        places = self[side].places
        still_in = (who for who in line_up if places.get(who) not in OUT_OF_THE_MATCH)
        bench = replace(self[side], on_pitch=tuple(still_in))
        carried_off = (who for who in bench.in_drive if places.get(who, "fit") != "fit")
        return self.with_bench(
            side,
            on_pitch=bench.on_pitch,
            fielded=bench.fielded | {*line_up},
            in_drive=(*carried_off, *line_up),
            perhaps_in_drive=tuple(person.serial for person in bench.perhaps_playing),
        )

    @property
    def receiving(self) -> Side:
        return other(self.kicking)

    @property
    def score(self) -> BySide[int]:
        return by_side(lambda side: self[side].score)

    @property
    def markers(self) -> BySide[int]:
        return by_side(lambda side: self[side].marker)

    @property
    def levels(self) -> dict[Track, int]:
        return {track: self.pitch[track].value if self.pitch else 0 for track in TRACKS}

    @property
    def lasting_pitch(self) -> dict[Track, Balance]:
        """The levels that the ground is left with."""
        return self.ground or self.pitch

    @property
    def wear(self) -> dict[Track, tuple[int, int]]:
        """Each track that this match has changed: the ground's level without it, and with it."""
        moves = {}
        for track, level in self.levels.items():
            if change := level - self.setting.pitch.get(track, 0):
                now = self.lasting_pitch[track].value
                moves[track] = min(max(now - change, 0), UNUSABLE), now
        return moves

    @property
    def lent(self) -> list[Track]:
        return [track for track, balance in self.pitch.items() if balance.beneath is not None]

    @property
    def indoors(self) -> bool:
        return self.setting.roof != "open"

    @property
    def winner(self) -> Side | None:
        if self.conceded:
            return other(self.conceded[0]) if len(self.conceded) == 1 else None
        return ahead(self.score) or self.shoot_out_winner

    def pays_for_conceding(self, side: Side) -> bool:
        return self.penalised and side in self.conceded

    @property
    def confirmed(self) -> bool:
        return all(self[side].confirmed for side in SIDES)

    @property
    def live_notes(self) -> list[Note]:
        turns_gone = sum(self[side].marker - self[side].drive_marker for side in SIDES)
        return [note for note in self.notes if turns_gone <= note.turns]


class BaseEffect(Stored, frozen=True, tag_field="is"):
    """One thing that an event did. Its tag is stored, so it never changes."""

    def apply(self, state: State) -> State:
        return state
